/* The latest committed form of recently used games, so that a move needs no read and no parsing.
 * Its size is fixed: a game takes the place of one that has gone unused. For any thread. */
#ifndef TAPETE_CACHE_H
#define TAPETE_CACHE_H

#include "service/game/game.h"

bool cache_get(const char *id, struct game *game);

/* Take the version before reading a game from the store, or committing to it; then offer what was
 * read, or put what was committed. It is not kept if a later commit may be known. */
uint64_t cache_version(const char *id);
void cache_offer(const struct game *game, uint64_t version);
void cache_put(const struct game *game, uint64_t version);

void cache_forget(struct topic topic); /* whatever it says has changed, accounts too */

#endif
