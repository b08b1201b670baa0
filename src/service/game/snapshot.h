/* A snapshot as JSON. This one writer makes its row, and what each reader is shown of it. */
#ifndef TAPETE_SNAPSHOT_H
#define TAPETE_SNAPSHOT_H

#include "base/json_writer.h"
#include "service/game/game.h"

/* As `first_members` in struct storage, for the members that every game's snapshots have. */
extern const char *const snapshot_first_members[];

/* Adds the members of one of the game's snapshots to an open object, as match_write does. */
void snapshot_write(struct json_writer *out, const struct game *game, const struct match *match,
                    const struct clocks *clocks, int ledger_seq);

/* Adds the game's latest, with nothing hidden. It must come from a step, and not from the store. */
void snapshot_add_latest(struct text *text, const struct game *game, int ledger_seq);

/* Makes a stored snapshot the latest of a game that has its setup, which may freeze it. */
bool snapshot_read(struct game *game, json_t *json, struct error *error);

#endif
