/* The latest committed form of recently used games, so that a move needs no read and no parsing.
 * Its size is fixed: a game takes its slot from whichever had it. For any thread. */
#ifndef TAPETE_CACHE_H
#define TAPETE_CACHE_H

#include "service/game/game.h"

bool cache_get(const char *id, struct game *game);

/* Take the version before reading a game from the store, or committing to it; then offer what was
 * read, or put what was committed. If another commit has been heard of since, it is not kept. */
unsigned cache_version(const char *id);
void cache_offer(const struct game *game, unsigned version);
void cache_put(const struct game *game, unsigned version);

void cache_forget(const char *id); /* NULL for every game */

#endif
