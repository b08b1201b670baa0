/* The one way in which a game moves on. Live play, CPU turns, imports and verification all take
 * these steps, which add the game's seeds and clocks to those of its match. */
#ifndef TAPETE_STEP_H
#define TAPETE_STEP_H

#include "service/game/game.h"

/* What that level takes for the seat on turn. To report real dice it needs no level. */
struct action step_choose(const struct game *game, const struct level *level);

/* The seat on turn takes this action, which is on offer, with the luck that the seed gives. */
struct step step_of(const struct game *game, struct action action, enum actor by);

/* Whether the seat on turn resigns if its clock runs out, instead of being played for. */
bool step_clock_resigns(const struct game *game);

/* Each gives the game its next snapshot, stamped `at`. */
void step_begin(struct game *game, int64_t at);
void step_take(struct game *game, const struct step *step, int64_t at);

#endif
