/* The part of a game that never changes, as clients send it and are shown it. */
#ifndef TAPETE_SETUP_H
#define TAPETE_SETUP_H

#include "service/game/game.h"

/* Reads "ruleset", "seats", "options", "seed", "private" and "turn_seconds", and any position from
 * the member of that name. */
bool setup_read(struct game *game, json_t *object, const char *position, struct error *error);

/* Cleans "name" into an array as large as a seat's, which is left empty if there is none. */
bool setup_read_name(json_t *object, char *name, struct error *error);

/* Makes this token the creator, and so the holder of the human seats. */
void setup_give_to(struct game *game, const char *token_hash);

json_t *setup_seat_json(const struct seat *seat);
json_t *setup_seats_to_copy(const struct game *game); /* with all its people as one holder's */
json_t *setup_parent_json(const struct game *game);

#endif
