/* Having the pool take the steps of service/play/unasked.h.
 *
 * They belong to the game, and never depend on a request, though a move takes the quick ones that
 * follow it. A commit that leaves a CPU on turn starts that turn, and the sweep finds the rest.
 * They count against the share of the game's creator. For any thread; nothing here blocks. */
#ifndef TAPETE_TURNS_H
#define TAPETE_TURNS_H

#include "service/game/change.h"

void turns_open(void);
void turns_close(void); /* turns not yet begun stay due in the store */

/* Has the pool play whatever is due in this game. If too many are waiting, a later sweep will. */
void turns_start(const struct game *game);

/* The same without the game, if the pool has it already. */
bool turns_restart(const char *id);

/* For whoever has committed a change: starts any CPU that it left on turn. */
void turns_follow(const struct change *change);

#endif
