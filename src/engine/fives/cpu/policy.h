/* How a careful player picks a tile without searching, from what that seat can see. */
#ifndef TAPETE_FIVES_POLICY_H
#define TAPETE_FIVES_POLICY_H

#include "engine/fives/cross.h"

/* The play that it likes best, or else its draw or its pass. The round must not be over. */
struct action fives_policy(const struct cross *cross, const struct round *round);

#endif
