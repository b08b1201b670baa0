/* The learned judge of positions. One hidden layer gives each seat a strength from its features,
 * and a softmax over the strengths gives the seats' chances of winning. */
#ifndef TAPETE_PARCHIS_NETWORK_H
#define TAPETE_PARCHIS_NETWORK_H

#include "games/parchis/features.h"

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

extern const struct network network_trained; /* by `make train` */

void network_judge(const struct network *network, const struct parchis *game,
                   struct judgement *judgement);

#endif
