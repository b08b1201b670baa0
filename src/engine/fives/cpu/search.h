/* The expert. It guesses many deals, and plays each action out in all of them. An action's value is
 * the mean points that the side on turn then gains on its rivals in the rest of the round. */
#ifndef TAPETE_FIVES_SEARCH_H
#define TAPETE_FIVES_SEARCH_H

#include "engine/cpu.h"

/* As in struct level and struct cpu. */
void fives_rank(const void *state, const struct actions *actions, struct chance *own,
                double values[]);
struct opinion fives_second_opinion(const void *state, struct action action, struct action other,
                                    struct chance *own);
bool fives_appraise_deal(const void *state, double luck[SEATS_MAX]);

#endif
