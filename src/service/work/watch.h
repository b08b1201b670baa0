/* Waiting for a change to a topic, such as a game.
 *
 * A watcher is told only that it should look again, so it holds no backlog. To miss nothing, start
 * watching, then read, then sleep. For any thread. */
#ifndef TAPETE_WATCH_H
#define TAPETE_WATCH_H

#include "store/topic.h"

#include <sys/queue.h>

struct watcher;

/* It must be quick, and must not call these functions. `news` is the topic that was announced. */
typedef void waking(struct watcher *watcher, const struct topic *news);

struct watcher {
    struct topic topic;
    waking *wake; /* NULL when it is not watching */
    LIST_ENTRY(watcher) link;
};

/* Whoever watches an account's feed is woken for all of its games. TOPIC_ALL wakes everybody. */
void watch_start(struct watcher *watcher, struct topic topic, waking *wake);
void watch_stop(struct watcher *watcher); /* it is never woken after this returns */

void watch_announce(struct topic topic);

#endif
