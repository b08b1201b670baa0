/* Reading a game's stored snapshots, which never runs the rules. A row is its snapshot as JSON, but
 * may name another row in place of its ledger; see struct ledger. */
#ifndef TAPETE_HISTORY_H
#define TAPETE_HISTORY_H

#include "service/game/game.h"

/* From `first` to `last`, each parsed and made whole. The reader borrows it until it returns. A row
 * that is not JSON fails the read. */
typedef void snapshot_reader(void *context, int seq, const char *action, json_t *snapshot);
bool history_read(const struct game *game, int first, int last, snapshot_reader *reader,
                  void *context, struct error *error);

/* The same for one of them. The caller owns it; NULL on failure. */
json_t *history_snapshot(const struct game *game, int seq, struct error *error);

/* Makes this row the latest snapshot of a game that has its setup. */
bool history_read_latest(struct game *game, const char *row, struct error *error);

#endif
