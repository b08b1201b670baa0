/* Waiting for a change to a topic, such as a game; store/append.h says what a topic is.
 *
 * A watcher is told only that it should look again, so it holds no backlog. To miss nothing, start
 * watching, then read, then sleep. For any thread. */
#ifndef TAPETE_WATCH_H
#define TAPETE_WATCH_H

#include "store/append.h"

#include <sys/queue.h>

struct watcher;

/* It must be quick, and must not call these functions. `detail` is what followed a colon in the
 * topic that was announced, if anything did, or NULL if anything may have changed. */
typedef void waking(struct watcher *watcher, const char *detail);

struct watcher {
    char topic[TOPIC_SIZE]; /* up to any colon */
    waking *wake;           /* NULL when it is not watching */
    LIST_ENTRY(watcher) link;
};

void watch_start(struct watcher *watcher, const char *topic, waking *wake);
void watch_stop(struct watcher *watcher); /* it is never woken after this returns */

void watch_announce(const char *topic); /* NULL for every topic */

#endif
