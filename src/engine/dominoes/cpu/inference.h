/* What the other seats' plays say about their hands. */
#ifndef TAPETE_DOMINOES_INFERENCE_H
#define TAPETE_DOMINOES_INFERENCE_H

#include "engine/dominoes/cpu/policy.h"

/* A tile that another seat laid when it may have had a choice. */
struct sign {
    const struct past_turn *turn;
    tile_set laid; /* by that seat, then and since */
};

struct inference {
    const struct policy *policy;
    tile_set ruled_out[SEATS_MAX]; /* of each hand, by the opening tile */
    int count;
    struct sign signs[TILES_MAX];
};

/* The recollection must outlive the inference. */
void inference_prepare(struct inference *inference, const struct policy *policy,
                       const struct recollection *recollection);

/* How likely the other seats were to play as they did, if these are their hands now. Never 0. */
double inference_weight(const struct inference *inference, const tile_set hands[SEATS_MAX]);

#endif
