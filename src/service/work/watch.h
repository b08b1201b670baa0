/* Waiting for a game to change. A watcher is told only that it should look again, so it holds no
 * backlog. To miss nothing, start watching, then read the game, then sleep. For any thread. */
#ifndef TAPETE_WATCH_H
#define TAPETE_WATCH_H

#include "store/store.h"

#include <sys/queue.h>

struct watcher {
    char id[ID_SIZE];
    /* NULL when it is not watching. It must be quick, and must not call these functions. */
    void (*wake)(struct watcher *watcher);
    LIST_ENTRY(watcher) link;
};

void watch_start(struct watcher *watcher, const char *id, void (*wake)(struct watcher *));
void watch_stop(struct watcher *watcher); /* it is never woken after this returns */

void watch_announce(const char *id); /* NULL for every game */

#endif
