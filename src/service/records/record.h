/* A game as a portable file: its start, and each step with the outcome of any chance in it. */
#ifndef TAPETE_RECORD_H
#define TAPETE_RECORD_H

#include "service/game/change.h"

enum { RECORD_VERSION = 1, RECORD_BYTES_MAX = 1024 * 1024 };
#define RECORD_FORMAT "tapete-record"

/* export.c. Works from the stored snapshots alone, without the rules, and adds nothing if it
 * fails. Unless it is one line, each step has a line of its own. */
bool record_write(const struct game *game, bool is_one_line, struct text *out, struct error *error);

/* import.c. Plans a new game with the record's states, and makes a token if need be. */
bool record_read(struct game_change *change, json_t *record, struct token *token, bool is_private,
                 struct error *error);

/* Reads a step, which must be legal in the game's latest state. */
bool record_read_step(const struct game *game, json_t *json, struct step *step,
                      struct error *error);

#endif
