#include "service/watch.h"

#include <pthread.h>
#include <stddef.h>

enum { BUCKETS = 16381 /* a prime, since numbers come from a clock */ };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static LIST_HEAD(, watcher) buckets[BUCKETS];

void watch_start(struct watcher *watcher, int64_t game, void (*wake)(struct watcher *)) {
    *watcher = (struct watcher){.game = game, .wake = wake};
    pthread_mutex_lock(&lock);
    LIST_INSERT_HEAD(&buckets[(uint64_t)game % BUCKETS], watcher, link);
    pthread_mutex_unlock(&lock);
}

void watch_stop(struct watcher *watcher) {
    if (!watcher->game) return;
    pthread_mutex_lock(&lock);
    LIST_REMOVE(watcher, link);
    pthread_mutex_unlock(&lock);
    watcher->game = 0;
}

void watch_announce(int64_t game) {
    struct watcher *watcher;
    pthread_mutex_lock(&lock);
    LIST_FOREACH (watcher, &buckets[(uint64_t)game % BUCKETS], link)
        if (watcher->game == game) watcher->wake(watcher);
    pthread_mutex_unlock(&lock);
}

void watch_announce_all(void) {
    struct watcher *watcher;
    pthread_mutex_lock(&lock);
    for (int i = 0; i < BUCKETS; i++)
        LIST_FOREACH (watcher, &buckets[i], link) watcher->wake(watcher);
    pthread_mutex_unlock(&lock);
}
