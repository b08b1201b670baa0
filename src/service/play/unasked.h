/* The steps that the server takes unasked: those of CPU seats, the forced ones of `auto` seats,
 * and those of people who are out of time. Each function plans at most CHANGE_STEPS_MAX, and
 * whatever it leaves stays due in the game. */
#ifndef TAPETE_UNASKED_H
#define TAPETE_UNASKED_H

#include "service/game/change.h"

/* Those that take next to no time to choose. Stored with the move that they follow, they need no
 * commit of their own. Fit for a network thread. */
void plan_quick_turns(struct game_change *change);

/* The same for a game that the change may have begun, unless only CPUs play it. */
void plan_first_turns(struct game_change *change);

/* All that are due, for a slice of time, or else the end of a table that has waited too long. Slow:
 * call it on a worker. */
void plan_due_turns(struct game_change *change);

#endif
