/* Waiting for a game to change. A watcher is told only that it should look again, so it holds no
 * backlog. To miss nothing, start watching, then read the game, then sleep. For any thread. */
#ifndef TAPETE_WATCH_H
#define TAPETE_WATCH_H

#include <stdint.h>
#include <sys/queue.h>

struct watcher {
    int64_t game;                          /* its number, or 0 when not watching */
    void (*wake)(struct watcher *watcher); /* must be quick, and must not call these functions */
    LIST_ENTRY(watcher) link;
};

void watch_start(struct watcher *watcher, int64_t game, void (*wake)(struct watcher *));
void watch_stop(struct watcher *watcher); /* it is never woken after this returns */

void watch_announce(int64_t game);
void watch_announce_all(void);

#endif
