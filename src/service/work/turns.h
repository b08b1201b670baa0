/* Having the pool take the steps of CPU seats, and of people who are out of time.
 *
 * They belong to the game, and never depend on a request, though a move takes the quick ones that
 * follow it. A commit that leaves a CPU on turn starts that turn, and a sweep of the store's heads
 * finds the rest: clocks, and whatever a crash or a fault has left undone. */
#ifndef TAPETE_TURNS_H
#define TAPETE_TURNS_H

#include "service/game/change.h"

void turns_open(void);
void turns_close(void); /* turns not yet begun stay due in the store */

/* For whoever has committed a change: starts any CPU that it left on turn. Never blocks. */
void turns_follow(const struct change *change);

#endif
