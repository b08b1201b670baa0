#include "service/work/watch.h"

#include "base/hash.h"

#include <pthread.h>
#include <string.h>

enum { BUCKETS = 16384 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static LIST_HEAD(bucket, watcher) buckets[BUCKETS];

static struct bucket *bucket_of(const char *topic) {
    return &buckets[hash_string(topic) % BUCKETS];
}

void watch_start(struct watcher *watcher, const char *topic, waking *wake) {
    COPY_STRING(watcher->topic, topic);
    watcher->wake = wake;
    pthread_mutex_lock(&lock);
    LIST_INSERT_HEAD(bucket_of(topic), watcher, link);
    pthread_mutex_unlock(&lock);
}

void watch_stop(struct watcher *watcher) {
    if (!watcher->wake) return;
    pthread_mutex_lock(&lock);
    LIST_REMOVE(watcher, link);
    pthread_mutex_unlock(&lock);
    watcher->wake = NULL;
}

static void wake_bucket(const struct bucket *bucket, const char *topic, const char *detail) {
    struct watcher *watcher;
    pthread_mutex_lock(&lock);
    LIST_FOREACH (watcher, bucket, link)
        if (!topic || strcmp(watcher->topic, topic) == 0) watcher->wake(watcher, detail);
    pthread_mutex_unlock(&lock);
}

void watch_announce(const char *topic) {
    for (int i = 0; !topic && i < BUCKETS; i++) wake_bucket(&buckets[i], NULL, NULL);
    if (!topic) return;
    char subject[TOPIC_SIZE], *detail = subject;
    COPY_STRING(subject, topic);
    strsep(&detail, ":");
    wake_bucket(bucket_of(subject), subject, detail ? detail : "");
}
