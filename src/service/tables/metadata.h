/* What a game's creator keeps with it, for nobody else but the operator. It is stored apart and is
 * never cached, so that it costs a move nothing. */
#ifndef TAPETE_METADATA_H
#define TAPETE_METADATA_H

#include "service/game/game.h"

/* A request's "metadata" as it is stored, or nothing if it has none. */
bool metadata_read(const json_t *body, struct text *json, struct error *error);

/* The game's, or nothing if it has none that the token may see. */
bool metadata_load(const struct game *game, const struct token *token, struct text *json,
                   struct error *error);

#endif
