/* Having the workers do the work that the server owes: a game's steps of service/play/unasked.h, a
 * contest's next games, counting results, following up a ban or an erasure, and pruning.
 *
 * A chore is due in the store, and never depends on a request. The commit that makes it due starts
 * it, and the sweep finds the rest. Any node may plan it, and the store lets only one complete it.
 * The first two count against the share and the allowance of whoever set up the game or contest.
 * Contests, and games of CPUs alone, are held while that allowance is spent or the disk is nearly
 * full. For any thread; nothing here blocks. */
#ifndef TAPETE_CHORES_H
#define TAPETE_CHORES_H

#include "service/game/change.h"

extern int chores_keep_days; /* --keep-days, or 0; set before the service starts */

void chores_open(void);
void chores_close(void); /* those not yet begun stay due in the store */

/* Each has the workers do whatever is due. If it is held, or too many wait, a later sweep will. */
void chores_start_game(const struct game *game);
void chores_start_contest(const char *id, int share);
void chores_start_ratings(void);
void chores_start_departure(const char *account);
void chores_start_pruning(void); /* of old games, and of receipts that have expired */

/* The same by its id alone, if the workers have it already. */
bool chores_restart(const char *id);

bool chores_are_held(const struct game *game);

/* For whoever has committed a change: starts what it has made due. */
void chores_follow(const struct change *change);

#endif
