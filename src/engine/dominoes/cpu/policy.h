/* How a good player picks a tile without searching, learned by `make train`. One hidden layer gives
 * each play a score from its features, and a softmax of the scores says how likely each play is. */
#ifndef TAPETE_DOMINOES_POLICY_H
#define TAPETE_DOMINOES_POLICY_H

#include "base/shuffler.h"
#include "engine/dominoes/cpu/features.h"

/* The weights are whole numbers, in units of 1 / POLICY_GRAIN. They add up several times faster. */
enum { POLICY_UNITS = 32, POLICY_GRAIN = 64 };

struct policy {
    int16_t inputs[FEATURES][POLICY_UNITS];
    int16_t outputs[POLICY_UNITS];
};

/* The plays that a hand has, or else its pass or draw. With equal ends a tile is listed once, for
 * the head. */
struct choice {
    int count;
    struct action plays[ACTIONS_MAX];
    float scores[ACTIONS_MAX];
};

const struct policy *policy_for(const struct dominoes *game);

/* For the seat on turn, if it had this hand. A lone play is left unscored. */
void policy_weigh(const struct policy *policy, const struct scene *scene, tile_set hand,
                  struct choice *choice);

/* Turns the scores into chances. The higher the `sharpness`, the more the best play gets. */
void policy_chances(const struct choice *choice, float sharpness, float chances[]);

/* One of the plays, by those chances at a sharpness of 1. */
struct action policy_pick(const struct choice *choice, struct shuffler *shuffler);

/* Where a play is among those of the choice. */
int policy_place_of(const struct choice *choice, const struct round *round, struct action play);

/* Adds the features' weights to the hidden units. For the trainer, which needs to see those. */
void policy_excite(const struct policy *policy, const struct features *features,
                   int16_t units[POLICY_UNITS]);

#endif
