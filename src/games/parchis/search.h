/* Expectimax: each roll is averaged over its faces, each player takes the move that is best for
 * them, bonuses included, and the network judges where that leads. */
#ifndef TAPETE_PARCHIS_SEARCH_H
#define TAPETE_PARCHIS_SEARCH_H

#include "games/parchis/network.h"

/* Each seat's chance of winning from any state, or after a move, looking so many rolls ahead. */
struct chances search_chances(const struct network *network, const struct parchis *game, int rolls);
struct chances search_after(const struct network *network, const struct parchis *game,
                            struct action move, int rolls);

#endif
