/* Chance that does not depend on the play. Each seat's rolls, the deals and each round's draws are
 * counted apart, so two games with one seed get the same ones even if they are played differently.
 */
#ifndef TAPETE_DEALER_H
#define TAPETE_DEALER_H

#include "engine/match.h"

/* Start from {.seed = ...}. */
struct dealer {
    uint64_t seed;
    uint16_t rolls[SEATS_MAX], deals, draws;
};

/* The chance for the match's next step, or for its beginning. Ask once for each. */
struct chance dealer_next(struct dealer *dealer, const struct match *match);

/* The separate numbers of a CPU that chooses that step. */
struct chance dealer_for_cpu(const struct dealer *dealer, const struct match *match);

#endif
