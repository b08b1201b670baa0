#include "engine/race/cpu/network.h"

#include <math.h>

enum { LANES = 16 };

/* The order of every sum is fixed, so vector instructions of any width give the same result. */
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

void network_judge(const struct expert *expert, const struct race *game,
                   struct judgement *judgement) {
    features_of(expert, game, judgement->features);
    int sides = race_sides(game);
    float strengths[SEATS_MAX] = {0}, odds[SEATS_MAX] = {0}, most = -INFINITY, total = 0;
    for (int seat = 0; seat < game->seats; seat++)
        strengths[seat % sides] +=
            strength_of(expert->network, &judgement->features[seat], judgement->units[seat]);
    for (int side = 0; side < sides; side++)
        if (strengths[side] > most) most = strengths[side];
    for (int side = 0; side < sides; side++) total += odds[side] = expf(strengths[side] - most);
    judgement->chances = (struct chances){0};
    for (int seat = 0; seat < game->seats; seat++)
        judgement->chances.of[seat] = odds[seat % sides] / total;
}
