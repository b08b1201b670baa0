/* Getting a game by its id. */
#ifndef TAPETE_LOAD_H
#define TAPETE_LOAD_H

#include "service/game/game.h"

/* Replaces `game`, which must be zeroed or loaded, with the latest on any node. */
bool game_load_latest(struct game *game, const char *id, struct error *error);

/* The same with the latest that this node has heard of, which is enough for whoever watches the
 * game or is about to commit to it. A failure leaves `game` alone. */
bool game_load_cached(struct game *game, const char *id, struct error *error);

/* Fills a zeroed game past the cache, even if its head is lost or behind. The caller frees it even
 * on failure. */
bool game_read_rows(struct game *game, const char *id, struct error *error);

/* Brings a game that came from the cache up to date with the other nodes. */
bool game_refresh(struct game *game, bool *was_stale, struct error *error);

/* To anybody but the operator and its contest's guests, somebody else's private game does not
 * exist. */
bool game_is_readable(const struct game *game, const struct token *token);
bool game_require_readable(const struct game *game, const struct token *token, struct error *error);
bool game_missing(const char *id, struct error *error); /* always false */

#endif
