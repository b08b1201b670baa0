/* Perfect play of a round between two open hands. */
#ifndef TAPETE_DOMINOES_SOLVER_H
#define TAPETE_DOMINOES_SOLVER_H

#include "engine/tiles/round.h"

/* Gives each action the points that the seat on turn then gains, or concedes if negative. Returns
 * the number of positions visited. Its table takes at most 8 MiB, which the calling thread then
 * keeps for its next search. */
long solver_rank(const struct round *round, const struct actions *actions, double values[]);

#endif
