/* Expectimax: each roll is averaged over its faces, each player takes the move that is best for
 * them, bonuses included, and the network judges where that leads. */
#ifndef TAPETE_RACE_SEARCH_H
#define TAPETE_RACE_SEARCH_H

#include "engine/race/cpu/network.h"

/* Each seat's chance of winning from any state, or after a move, looking so many rolls ahead.
 * Partners have the same. */
struct chances search_chances(const struct expert *expert, const struct race *game, int rolls);
struct chances search_after(const struct expert *expert, const struct race *game,
                            struct action move, int rolls);

#endif
