/* The part of a game that never changes, as clients send it and are shown it. */
#ifndef TAPETE_SETUP_H
#define TAPETE_SETUP_H

#include "service/game/seat_names.h"

/* The members of a request that say who may come and how long they may take. */
#define SETUP_TERMS "private", "open_to", "wait_seconds", "turn_seconds", "timeouts"

enum {
    OPEN_WAIT_SECONDS = 600, /* by default, of a table that is open to anyone */
    USUAL_TIMEOUTS = 3,      /* where somebody who has gone must not hold up the others */
};

/* Reads those, "ruleset", "seats", "preset", "options", "seed" and "rated", and any position from
 * the member of that name. A seat's "player" is only checked. */
bool setup_read(struct game *game, json_t *object, const char *position, struct error *error);

/* Cleans "name" into an array of NAME_SIZE, which is left empty if there is none. */
bool setup_read_name(json_t *object, char *name, struct error *error);

/* The same for any member, into an array with room for so many characters. */
bool setup_read_text(json_t *object, const char *member, int characters, char *text,
                     struct error *error);

/* Reads "level" into a seat that has its kind. */
bool setup_read_level(const struct ruleset *ruleset, json_t *object, struct seat *seat,
                      struct error *error);

json_t *setup_seat_json(const struct seat *seat, const char *name);

/* With all its people as one holder's, and with those names unless they are NULL. */
json_t *setup_seats_to_copy(const struct game *game, const struct seat_name names[]);

/* Sets "preset" and "options". */
void setup_put_options(json_t *object, const struct game *game);

json_t *setup_parent_json(const struct game *game);

#endif
