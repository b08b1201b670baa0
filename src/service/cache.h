/* The latest committed form of recently used games, so that a move needs no read and no parsing.
 * Its size is fixed: a game takes its slot from whichever had it. For any thread. */
#ifndef TAPETE_CACHE_H
#define TAPETE_CACHE_H

#include "service/game.h"

/* On a miss, read the store and offer the result with `version`. The offer is dropped if the slot
 * has changed since, as the read may then be older than a commit. */
bool cache_get(const char *id, struct game *game, unsigned *version);
void cache_offer(const struct game *game, unsigned version);

void cache_put(const struct game *game); /* just committed */
void cache_forget(const char *id);

#endif
