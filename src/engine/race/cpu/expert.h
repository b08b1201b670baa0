/* What the expert knows of one form of a race. Each game supplies its own. */
#ifndef TAPETE_RACE_EXPERT_H
#define TAPETE_RACE_EXPERT_H

#include "engine/race/race.h"

/* Where one seat's next turn could take its pieces. It is an estimate: the search has the rules. */
struct reach {
    step_set pieces, own_bridges, bridges; /* `bridges` are anybody's, on this seat's route */
    int at_home;
    int wait; /* turns until its pieces next move */
    float progress;

    /* What `aim` adds: the landings with each face, and any others that `chance_to_land` needs. */
    step_set first[DIE_FACES], bonus;
    union {
        step_set after_six[DIE_FACES];
        step_set by_roll[ROLLS_OF_TWO_DICE];
    };
};

struct expert {
    const struct network *network; /* from `make train` */
    int rolls_ahead;
    bool fears_third_six; /* it costs a piece */
    void (*aim)(struct reach *reach);
    float (*chance_to_land)(const struct reach *reach, int step);
};

static inline step_set reach_advance(const struct reach *reach, step_set pieces, int count) {
    if (!reach->bridges) return pieces << count;
    while (count--) pieces = pieces << 1 & ~reach->bridges;
    return pieces;
}

/* A `chance_to_land` for one die, which a 6 rolls again. A square that a bonus could reach is given
 * half the chance of one face. */
static inline float reach_chance_with_one_die(const struct reach *reach, int step) {
    int first = 0, second = 0;
    for (int face = 0; face < DIE_FACES; face++) {
        first += reach->first[face] >> step & 1;
        second += reach->after_six[face] >> step & 1;
    }
    if (reach->first[DIE_FACES - 1] >> step & 1) second = 0;
    const float face = 1.0F / DIE_FACES;
    return face * (first + face * second + 0.5F * (reach->bonus >> step & 1));
}

#endif
