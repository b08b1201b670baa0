#include "games/parchis/network.h"

#include <math.h>

enum { LANES = 16 };

const struct network network_trained = {
#include "games/parchis/weights.inc"
};

/* The order of every sum is fixed here, so vector instructions of any width give the same result.
 */
static float strength_of(const struct network *restrict network,
                         const struct features *restrict features, float units[restrict UNITS]) {
    float sums[LANES] = {0}, strength = 0;
    for (int first = 0; first < UNITS; first += 2 * LANES) {
        float block[2 * LANES] = {0};
        for (int i = 0; i < features->count; i++) {
            const float *weights = &network->inputs[features->listed[i]][first];
            float value = features->values[features->listed[i]];
#pragma GCC unroll 32
            for (int unit = 0; unit < 2 * LANES; unit++) block[unit] += value * weights[unit];
        }
        for (int unit = 0; unit < 2 * LANES; unit++)
            units[first + unit] = block[unit] > 0 ? block[unit] : 0;
    }
    for (int first = 0; first < UNITS; first += LANES)
        for (int lane = 0; lane < LANES; lane++)
            sums[lane] += units[first + lane] * network->outputs[first + lane];
    for (int lane = 0; lane < LANES; lane++) strength += sums[lane];
    return strength;
}

void network_judge(const struct network *network, const struct parchis *game,
                   struct judgement *judgement) {
    features_of(game, judgement->features);
    float strengths[SEATS_MAX], most = -INFINITY, total = 0;
    for (int seat = 0; seat < game->seats; seat++) {
        strengths[seat] = strength_of(network, &judgement->features[seat], judgement->units[seat]);
        if (strengths[seat] > most) most = strengths[seat];
    }
    struct chances chances = {0};
    for (int seat = 0; seat < game->seats; seat++)
        total += chances.of[seat] = expf(strengths[seat] - most);
    for (int seat = 0; seat < game->seats; seat++) chances.of[seat] /= total;
    judgement->chances = chances;
}
