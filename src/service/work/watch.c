#include "service/work/watch.h"

#include "service/game/secret.h"

#include <pthread.h>
#include <string.h>

enum { BUCKETS = 16384 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static LIST_HEAD(bucket, watcher) buckets[BUCKETS];

static struct bucket *bucket_of(const char *id) {
    return &buckets[secret_scatter(id) % BUCKETS];
}

void watch_start(struct watcher *watcher, const char *id, void (*wake)(struct watcher *)) {
    COPY_STRING(watcher->id, id);
    watcher->wake = wake;
    pthread_mutex_lock(&lock);
    LIST_INSERT_HEAD(bucket_of(id), watcher, link);
    pthread_mutex_unlock(&lock);
}

void watch_stop(struct watcher *watcher) {
    if (!watcher->wake) return;
    pthread_mutex_lock(&lock);
    LIST_REMOVE(watcher, link);
    pthread_mutex_unlock(&lock);
    watcher->wake = NULL;
}

static void wake_bucket(const struct bucket *bucket, const char *id) {
    struct watcher *watcher;
    LIST_FOREACH (watcher, bucket, link)
        if (!id || strcmp(watcher->id, id) == 0) watcher->wake(watcher);
}

void watch_announce(const char *id) {
    pthread_mutex_lock(&lock);
    if (id) wake_bucket(bucket_of(id), id);
    for (int i = 0; !id && i < BUCKETS; i++) wake_bucket(&buckets[i], NULL);
    pthread_mutex_unlock(&lock);
}
