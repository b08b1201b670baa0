/* Snapshots as rows of the store.
 *
 * A row is its snapshot, with one saving. A ruleset's ledger, such as a tournament's finished
 * rounds, grows all game and seldom changes, so a row in which it has not changed holds in its
 * place the seq of the row that has it in full. */
#ifndef TAPETE_HISTORY_H
#define TAPETE_HISTORY_H

#include "service/game/game.h"

/* Makes the row of the game's new snapshot, given the one before it, which may be empty. */
void history_make_row(struct game *game, const struct text *before, struct text *row);

/* Makes the game's latest snapshot from its row. `ledger_seq` becomes NO_STATE if that is whole. */
bool history_restore(struct game *game, const char *row, struct text *snapshot,
                     struct error *error);

/* As store_read_states, but gives whole snapshots. */
bool history_read(const struct game *game, int first, int last, state_reader *reader, void *context,
                  struct error *error);

#endif
