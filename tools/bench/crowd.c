/* One address that asks too much of a server on this machine. From 127.0.0.2, it keeps so many
 * connections open for so many seconds. Each sends REQUEST, which may be empty, again after every
 * whole reply, and connects again at once if it is closed. It prints its replies and reconnections.
 * Usage: crowd PORT CONNECTIONS SECONDS REQUEST */
#include "base/clock.h"
#include "base/memory.h"
#include "base/resource.h"

#include <arpa/inet.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <unistd.h>

enum { EVENTS = 256, READ_BYTES = 64 * 1024, FIRST_PORT = 10000 };

struct client {
    int socket;
    long awaited; /* bytes of a reply that has begun */
};

static struct client *clients;
static uint16_t server_port;
static const char *request;
static int poller;
static long replies, reconnections;

static int call(int socket, __typeof__(bind) *how, in_addr_t host, long port) {
    struct sockaddr_in address = {AF_INET, htons((uint16_t)port), .sin_addr = {htonl(host)}};
    return how(socket, (struct sockaddr *)&address, sizeof address);
}

/* Each keeps to a port of its own, which a reset frees, since the kernel is slow to find one. */
static void dial(struct client *client) {
    int fresh = resource_must_open(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0));
    *client = (struct client){.socket = fresh};
    setsockopt(fresh, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1}, sizeof(struct linger));
    if (call(fresh, bind, INADDR_LOOPBACK + 1, FIRST_PORT + (client - clients)) != 0)
        resource_must_open(call(fresh, bind, INADDR_LOOPBACK + 1, 0));
    call(fresh, connect, INADDR_LOOPBACK, server_port);
    epoll_ctl(poller, EPOLL_CTL_ADD, fresh, &(struct epoll_event){EPOLLOUT, {client}});
}

static void ask(const struct client *client) {
    send(client->socket, request, strlen(request), MSG_NOSIGNAL);
}

/* A stream has no end. */
static long size_of_reply(const char *reply) {
    const char *length = strstr(reply, "Content-Length:"), *end = strstr(reply, "\r\n\r\n");
    if (!length || !end) return LONG_MAX;
    return end + strlen("\r\n\r\n") - reply + strtol(strchr(length, ' '), NULL, 10);
}

static void take_reply(struct client *client) {
    static char bytes[READ_BYTES + 1];
    ssize_t size = recv(client->socket, bytes, READ_BYTES, 0);
    if (size <= 0) {
        close(client->socket);
        reconnections++;
        dial(client);
        return;
    }
    bytes[size] = '\0';
    if (!client->awaited) client->awaited = size_of_reply(bytes);
    client->awaited -= size;
    if (client->awaited) return;
    replies += strncmp(bytes, "HTTP/1.1 200", strlen("HTTP/1.1 200")) == 0;
    ask(client);
}

static void serve(const struct epoll_event *event) {
    struct client *client = event->data.ptr;
    if (!(event->events & EPOLLOUT)) {
        take_reply(client);
        return;
    }
    epoll_ctl(poller, EPOLL_CTL_MOD, client->socket, &(struct epoll_event){EPOLLIN, {client}});
    ask(client);
}

int main(int argc, char **argv) {
    if (argc != 5) return EXIT_FAILURE;
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
    server_port = (uint16_t)strtol(argv[1], NULL, 10);
    request = argv[4];
    poller = resource_must_open(epoll_create1(0));
    size_t count = strtoul(argv[2], NULL, 10);
    clients = memory_new(count * sizeof *clients);
    for (size_t i = 0; i < count; i++) dial(&clients[i]);
    puts("dialled");
    fflush(stdout);
    int64_t end = clock_steady_micros() + strtol(argv[3], NULL, 10) * 1000000;
    for (struct epoll_event events[EVENTS]; clock_steady_micros() < end;)
        for (int i = epoll_wait(poller, events, EVENTS, SECOND / 10); i-- > 0;) serve(&events[i]);
    printf("{\"replies\":%ld,\"reconnections\":%ld}\n", replies, reconnections);
    return EXIT_SUCCESS;
}
