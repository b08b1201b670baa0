/* Reading a position's `plays`, which must agree with all that everybody at the table can see. The
 * expert goes through them again, and counts on hands and rounds no longer than real ones. */
#ifndef TAPETE_DOMINOES_POSITION_PLAYS_H
#define TAPETE_DOMINOES_POSITION_PLAYS_H

#include "engine/dominoes/rules.h"

#include <jansson.h>

/* The game has its table, its turn and `has_drawn`. An `opener` of NOBODY is set from the plays.
 * Any other is kept, since it only says who opens next. */
bool dominoes_read_plays(struct dominoes *game, const json_t *json, int *opener,
                         struct error *error);

#endif
