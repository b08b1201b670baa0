/* The two levels that search with hands hidden. Each guesses many deals, and plays each action out
 * in all of them. An action's value is the mean points, bonuses included, that the side on turn
 * then gains on its rivals in this round, or concedes if negative. */
#ifndef TAPETE_DOMINOES_SEARCH_H
#define TAPETE_DOMINOES_SEARCH_H

#include "engine/cpu.h"
#include "engine/dominoes/rules.h"

/* The sampler: deals are guessed evenly, and everybody sheds their heaviest tile. */
void search_evenly(const struct dominoes *game, const struct actions *actions, struct chance *own,
                   double values[]);

/* The expert: deals are guessed by how well they explain the plays so far, and everybody follows
 * the policy or, in the endgame of partners, plays perfectly. */
void search_by_plays(const struct dominoes *game, const struct actions *actions, struct chance *own,
                     double values[]);

/* For a review, as in struct cpu. */
struct opinion search_second_opinion(const struct dominoes *game, struct action action,
                                     struct action other, struct chance *own);

#endif
