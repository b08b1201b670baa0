/* Stored games as the records of engine/record.h, and back. */
#ifndef TAPETE_SERVICE_RECORD_H
#define TAPETE_SERVICE_RECORD_H

#include "engine/record.h"
#include "service/game/change.h"

/* export.c. Works from the stored snapshots alone, without the rules, and adds nothing if it
 * fails. Unless it is one line, each step has a line of its own. */
bool record_write(const struct game *game, bool is_one_line, struct text *out, struct error *error);

/* import.c. Plans a new game with the record's states, and makes a token if need be. */
bool record_read(struct game_change *change, json_t *record, struct token *token, bool is_private,
                 struct error *error);

#endif
