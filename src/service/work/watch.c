#include "service/work/watch.h"

#include "base/hash.h"

#include <pthread.h>
#include <string.h>

enum { BUCKETS = 16384 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static LIST_HEAD(bucket, watcher) buckets[BUCKETS];

static const char *subject_of(const struct topic *topic) {
    return topic->kind == TOPIC_GAME ? topic->game : topic->account;
}

/* Whoever watches an account also hears of its comings and goings. */
static enum topic_kind kind_of(const struct topic *topic) {
    return topic->kind == TOPIC_PRESENCE ? TOPIC_ACCOUNT : topic->kind;
}

static struct bucket *bucket_of(const struct topic *topic) {
    return &buckets[(hash_string(subject_of(topic)) + kind_of(topic)) % BUCKETS];
}

void watch_start(struct watcher *watcher, struct topic topic, waking *wake) {
    watcher->topic = topic;
    watcher->wake = wake;
    pthread_mutex_lock(&lock);
    LIST_INSERT_HEAD(bucket_of(&topic), watcher, link);
    pthread_mutex_unlock(&lock);
}

void watch_stop(struct watcher *watcher) {
    if (!watcher->wake) return;
    pthread_mutex_lock(&lock);
    LIST_REMOVE(watcher, link);
    pthread_mutex_unlock(&lock);
    watcher->wake = NULL;
}

static bool concerns(const struct topic *news, const struct topic *watched) {
    return news->kind == TOPIC_ALL ||
           (kind_of(news) == watched->kind && strcmp(subject_of(news), subject_of(watched)) == 0);
}

static void wake_bucket(const struct bucket *bucket, const struct topic *news) {
    struct watcher *watcher;
    pthread_mutex_lock(&lock);
    LIST_FOREACH (watcher, bucket, link)
        if (concerns(news, &watcher->topic)) watcher->wake(watcher, news);
    pthread_mutex_unlock(&lock);
}

void watch_announce(struct topic topic) {
    if (topic.kind != TOPIC_ALL)
        wake_bucket(bucket_of(&topic), &topic);
    else
        for (int i = 0; i < BUCKETS; i++) wake_bucket(&buckets[i], &topic);
}
