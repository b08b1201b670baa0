#include "engine/dominoes/cpu/policy.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

static const struct policy partners = {
#include "engine/dominoes/cpu/weights/partners.inc"
};

static const struct policy nines = {
#include "engine/dominoes/cpu/weights/nines.inc"
};

static const struct policy block = {
#include "engine/dominoes/cpu/weights/block.inc"
};

static const struct policy draw = {
#include "engine/dominoes/cpu/weights/draw.inc"
};

const struct policy *policy_for(const struct dominoes *game) {
    if (game->variant == VARIANT_PARTNERS) return game->base.set == 9 ? &nines : &partners;
    return game->variant == VARIANT_BLOCK ? &block : &draw;
}

/* It uses explicit vector types, since gcc makes slow code of the plain loop. */
void policy_excite(const struct policy *policy, const struct features *features,
                   int16_t units[POLICY_UNITS]) {
    enum { LANES = 8 };
    int16_t __attribute__((vector_size(2 * LANES))) sums[POLICY_UNITS / LANES], weights;
    memcpy(sums, units, sizeof sums);
    for (int i = 0; i < features->count; i++) {
#pragma GCC unroll 16
        for (size_t part = 0; part < COUNT_OF(sums); part++) {
            memcpy(&weights, &policy->inputs[features->list[i]][part * LANES], sizeof weights);
            sums[part] += weights;
        }
    }
    memcpy(units, sums, sizeof sums);
}

static float score_of(const struct policy *policy, const int16_t units[POLICY_UNITS]) {
    int score = 0;
    for (int unit = 0; unit < POLICY_UNITS; unit++) {
        int16_t excitement = units[unit] > 0 ? units[unit] : (int16_t)0;
        score += excitement * policy->outputs[unit];
    }
    return (float)score / (POLICY_GRAIN * POLICY_GRAIN);
}

static bool has_equal_ends(const struct round *round) {
    return round->laid && round->ends[END_HEAD] == round->ends[END_TAIL];
}

static void list_plays(const struct round *round, tile_set hand, struct choice *choice) {
    int first = round->laid ? END_HEAD : END_NONE;
    int last = round->laid && !has_equal_ends(round) ? END_TAIL : first;
    choice->count = 0;
    for (int end = first; end <= last; end++)
        for (tile_set tiles = hand & round_fitting(round, end); tiles;)
            choice->plays[choice->count++] =
                (struct action){TAPETE_PLAY, tiles_take(&tiles), .place = end};
    if (!choice->count)
        choice->plays[choice->count++] =
            (struct action){.type = round->stock ? TAPETE_DRAW : TAPETE_PASS};
}

void policy_weigh(const struct policy *policy, const struct scene *scene, tile_set hand,
                  struct choice *choice) {
    list_plays(&scene->round, hand, choice);
    if (choice->count < 2) return;
    struct outlook outlook;
    int16_t common[POLICY_UNITS] = {0}, units[POLICY_UNITS];
    features_of_table(scene, hand, &outlook);
    policy_excite(policy, &outlook.table, common);
    for (int i = 0; i < choice->count; i++) {
        struct features features;
        features_of_play(&outlook, choice->plays[i], &features);
        memcpy(units, common, sizeof units);
        policy_excite(policy, &features, units);
        choice->scores[i] = score_of(policy, units);
    }
}

void policy_chances(const struct choice *choice, float sharpness, float chances[]) {
    float most = -INFINITY, total = 0;
    for (int i = 0; i < choice->count; i++)
        if (choice->scores[i] > most) most = choice->scores[i];
    for (int i = 0; i < choice->count; i++)
        total += chances[i] = expf(sharpness * (choice->scores[i] - most));
    for (int i = 0; i < choice->count; i++) chances[i] /= total;
}

struct action policy_pick(const struct choice *choice, struct shuffler *shuffler) {
    if (choice->count < 2) return choice->plays[0];
    float chances[ACTIONS_MAX], left = (float)shuffler_below(shuffler, 1 << 24) / (1 << 24);
    policy_chances(choice, 1, chances);
    int picked = 0;
    for (; picked < choice->count - 1 && left >= chances[picked]; picked++) left -= chances[picked];
    return choice->plays[picked];
}

int policy_place_of(const struct choice *choice, const struct round *round, struct action play) {
    int place = 0, end = has_equal_ends(round) ? END_HEAD : play.place;
    while (place < choice->count - 1 &&
           (choice->plays[place].subject != play.subject || choice->plays[place].place != end))
        place++;
    return place;
}
