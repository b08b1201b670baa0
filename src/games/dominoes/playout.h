/* The expert for hidden hands: it guesses many deals, and plays each action out in all of them. */
#ifndef TAPETE_DOMINOES_PLAYOUT_H
#define TAPETE_DOMINOES_PLAYOUT_H

#include "games/dominoes/rules.h"

/* Gives each action the mean points, bonuses included, that the side on turn then gains on its
 * rivals in this round, or concedes if negative. */
void playout_rank(const struct dominoes *game, const struct actions *actions, struct chance *own,
                  double values[]);

#endif
