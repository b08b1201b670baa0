#include "http/network/quota.h"

#include "base/memory.h"
#include "http/network/client.h"

#include <pthread.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

enum { FEW_CONNECTIONS = 16 };

int quota_connections = 400;

/* A client has one for as long as it has anything open. */
struct quota {
    struct in6_addr network;
    int taken[QUOTA_KINDS];
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *tree;

static int compare(const void *one, const void *other) {
    return memcmp(one, other, sizeof(struct in6_addr));
}

static struct quota *find_or_add(struct in6_addr network) {
    struct quota **found = tfind(&network, &tree, compare);
    if (found) return *found;
    struct quota *quota = memory_new(sizeof *quota);
    quota->network = network;
    memory_must_have(tsearch(quota, &tree, compare));
    return quota;
}

/* Streams leave a quarter of the connections for moves. */
static int most_of(enum quota_kind kind) {
    return quota_connections - (kind == QUOTA_STREAM ? quota_connections / 4 : 0);
}

bool quota_take(struct quota **quota, struct in6_addr client, enum quota_kind kind,
                struct error *error) {
    if (!quota_connections || client_is_local(client) || client_is_proxy(client)) return true;
    pthread_mutex_lock(&lock);
    struct quota *own = find_or_add(client_network(client));
    bool has_room = own->taken[kind] < most_of(kind);
    own->taken[kind] += has_room;
    pthread_mutex_unlock(&lock);
    if (has_room) *quota = own;
    return has_room ||
           fail(error, ERROR_TOO_MANY_REQUESTS,
                "An address may have %d %s at once (--address-connections). Close some first.",
                most_of(kind),
                kind == QUOTA_STREAM ? "streams, downloads and long polls" : "connections");
}

bool quota_is_crowd(const struct quota *quota) {
    if (!quota) return false;
    pthread_mutex_lock(&lock);
    bool is_crowd = quota->taken[QUOTA_CONNECTION] > FEW_CONNECTIONS;
    pthread_mutex_unlock(&lock);
    return is_crowd;
}

void quota_give_back(struct quota *quota, enum quota_kind kind) {
    if (!quota) return;
    pthread_mutex_lock(&lock);
    quota->taken[kind]--;
    if (!quota->taken[QUOTA_CONNECTION] && !quota->taken[QUOTA_STREAM]) {
        tdelete(quota, &tree, compare);
        free(quota);
    }
    pthread_mutex_unlock(&lock);
}
