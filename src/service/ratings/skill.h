/* How a result moves its players' ratings: the Plackett-Luce model of Weng and Lin, "A Bayesian
 * Approximation Method for Online Ranking" (2011), with the defaults of the OpenSkill libraries. */
#ifndef TAPETE_SKILL_H
#define TAPETE_SKILL_H

#include "service/game/result.h"

struct rating skill_of_newcomer(void);

/* `ratings` has one for each seat. */
void skill_update(struct rating *const ratings[], const struct result *result);

int skill_points(struct rating rating); /* as people are shown it: 1500 for a newcomer */

#endif
