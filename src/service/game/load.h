/* Getting a game by its id. */
#ifndef TAPETE_LOAD_H
#define TAPETE_LOAD_H

#include "service/game/game.h"

/* Replaces `game`, which must be zeroed or loaded, with the latest that this node has heard of. A
 * failure leaves it alone. That is enough for whoever is watching the game, or about to commit. */
bool game_load_cached(struct game *game, const char *id, struct error *error);
/* The latest on any node. */
bool game_load_latest(struct game *game, const char *id, struct error *error);
/* The same on behalf of a client, for whom another's private game does not exist. */
bool game_load_for_token(struct game *game, const char *id, const struct token *token,
                         struct error *error);
bool game_missing(const char *id, struct error *error); /* always false */

#endif
