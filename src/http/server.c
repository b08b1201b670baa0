/* Listens, and deals the connections out to the loops. */
#include "http/server.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/resource.h"
#include "base/text.h"
#include "http/admission.h"
#include "http/cors.h"
#include "http/dispatch.h"
#include "http/network/client.h"
#include "http/network/daemon.h"
#include "http/network/linger.h"
#include "http/network/loop.h"
#include "service/work/watch.h"

#include <errno.h>
#include <netdb.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum { BACKOFF_MILLISECONDS = 50, OWN_DESCRIPTORS = 64, DESCRIPTORS_A_THREAD = 18 };

static int listener = -1, signals = -1, lingering = -1;

static bool resolve(const char *address, struct addrinfo **found, struct error *error) {
    const char *colon = strrchr(address, ':');
    long long port;
    if (!colon || colon == address || !text_to_number(colon + 1, 0, UINT16_MAX, &port))
        return invalid(error, "--listen must be HOST:PORT, such as 127.0.0.1:8080, not \"%s\".",
                       address);
    bool has_brackets = address[0] == '[' && colon[-1] == ']';
    char host[NI_MAXHOST];
    snprintf(host, sizeof host, "%.*s", (int)(colon - address) - 2 * has_brackets,
             address + has_brackets);
    int result =
        getaddrinfo(host, colon + 1, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, found);
    return result == 0 || fail(error, ERROR_UNAVAILABLE, "Cannot listen on %s: %s.", address,
                               gai_strerror(result));
}

static bool bind_listener(struct error *error) {
    struct addrinfo *found;
    if (!resolve(server_settings.listen, &found, error)) return false;
    listener = socket(found->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    bool is_bound =
        bind(listener, found->ai_addr, found->ai_addrlen) == 0 && listen(listener, SOMAXCONN) == 0;
    if (!is_bound)
        error_set(error, ERROR_UNAVAILABLE, "Cannot listen on %s: %s. Choose another --listen.",
                  server_settings.listen, strerror(errno));
    freeaddrinfo(found);
    return is_bound;
}

/* Clients must never take the descriptors that the database needs. */
static void fit_descriptors(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
    rlim_t daemons = (rlim_t)server_settings.connections / DAEMON_PEERS_MAX;
    rlim_t own =
        OWN_DESCRIPTORS + DESCRIPTORS_A_THREAD * (rlim_t)server_settings.threads + 2 * daemons;
    rlim_t spare = limit.rlim_cur > 2 * own ? limit.rlim_cur - own : limit.rlim_cur / 2;
    rlim_t closing = spare / 8 < LINGERING_MAX ? spare / 8 : LINGERING_MAX;
    lingering = linger_open((int)closing);
    if (spare - closing >= (rlim_t)server_settings.connections) return;
    server_settings.connections = (int)(spare - closing);
    log_line("The limit on open files allows only %d connections.", server_settings.connections);
}

bool server_open(struct error *error) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    signals = resource_must_open(signalfd(-1, &stops, SFD_CLOEXEC));
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* a write past a limit on file size then fails like any other */
    const char *proxies = server_settings.trusted_proxy;
    if ((proxies && !client_trust_proxies(proxies, error)) || !cors_check_setting(error) ||
        !bind_listener(error))
        return false;
    log_start();
    fit_descriptors();
    return true;
}

static void announce(void) {
    struct sockaddr_storage address = {0};
    socklen_t size = sizeof address;
    char host[NI_MAXHOST], port[NI_MAXSERV];
    getsockname(listener, (struct sockaddr *)&address, &size);
    getnameinfo((struct sockaddr *)&address, size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    bool is_ipv6 = address.ss_family == AF_INET6;
    printf("listening on http://%s%s%s:%s\n", is_ipv6 ? "[" : "", host, is_ipv6 ? "]" : "", port);
    fflush(stdout);
}

static void accept_one(void) {
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    int socket =
        accept4(listener, (struct sockaddr *)&address, &size, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (socket >= 0)
        admission_take(socket, &address);
    else if (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM)
        poll(NULL, 0, BACKOFF_MILLISECONDS); /* it stays queued, and would wake us at once */
}

void server_run(const struct route routes[]) {
    router_use(routes);
    loops_start(server_settings.threads, dispatch_arrival, dispatch_end);
    announce();
    struct pollfd waits[] = {{.fd = signals, .events = POLLIN},
                             {.fd = listener, .events = POLLIN},
                             {.fd = lingering, .events = POLLIN}};
    while (!waits[0].revents) {
        poll(waits, COUNT_OF(waits), admission_tend());
        if (waits[1].revents) accept_one();
        if (waits[2].revents || !waits[1].revents) linger_tend();
    }
    close(listener);
    loops_drain();
    watch_announce(topic_of_all()); /* whoever waits for a state now answers with the latest */
    loops_join();
}
