/* What the expert knows of Ludo: where a turn can land, and one network for both variants. */
#include "engine/ludo/ludo.h"

#include "engine/race/cpu/network.h"

static void roll_die(const struct reach *reach, step_set pieces, step_set landings[]) {
    for (int face = 1; face <= DIE_FACES; face++)
        landings[face - 1] = reach_advance(reach, pieces, face);
    if (reach->at_home) landings[DIE_FACES - 1] |= STEP(STEP_EXIT) & ~reach->bridges;
}

static void aim(struct reach *reach) {
    reach->bridges &= ~reach->own_bridges; /* which stop only rivals */
    roll_die(reach, reach->pieces, reach->first);
    roll_die(reach, reach->pieces | reach->first[DIE_FACES - 1], reach->after_six);
}

static const struct network network = {
#include "engine/ludo/weights.inc"
};

const struct expert *ludo_expert(const struct race *game) {
    static const struct expert expert = {&network, 1, false, aim, reach_chance_with_one_die};
    (void)game;
    return &expert;
}
