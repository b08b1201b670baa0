/* The learned judge of positions. One hidden layer gives each seat a strength from its features,
 * partners add theirs together, and a softmax over the sides gives their chances of winning. */
#ifndef TAPETE_RACE_NETWORK_H
#define TAPETE_RACE_NETWORK_H

#include "engine/race/cpu/features.h"

enum { UNITS = 64 };

struct network {
    float inputs[FEATURES][UNITS];
    float outputs[UNITS];
};

struct chances {
    float of[SEATS_MAX];
};

/* All that a judgement worked out on its way, which learning needs. */
struct judgement {
    struct features features[SEATS_MAX];
    float units[SEATS_MAX][UNITS];
    struct chances chances;
};

void network_judge(const struct expert *expert, const struct race *game,
                   struct judgement *judgement);

#endif
