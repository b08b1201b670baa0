/* What the expert knows of parchís: where a turn can land, and a network for each form. */
#include "engine/parchis/parchis.h"

#include "engine/parchis/rules.h"
#include "engine/race/cpu/network.h"

static bool can_enter(const struct reach *reach) {
    return reach->at_home && !(reach->bridges & STEP(STEP_EXIT));
}

static void roll_die(const struct reach *reach, step_set pieces, step_set landings[]) {
    for (int face = 1; face < DIE_FACES; face++)
        landings[face - 1] = reach_advance(reach, pieces, face);
    if (can_enter(reach)) landings[COUNT_TO_ENTER - 1] = 0;
    step_set movers = reach->own_bridges ? reach->own_bridges : pieces;
    landings[DIE_FACES - 1] = reach_advance(reach, movers, reach->at_home ? 6 : COUNT_OF_FREE_SIX);
}

static void aim_one_die(struct reach *reach) {
    roll_die(reach, reach->pieces, reach->first);
    roll_die(reach, reach->pieces | reach->first[DIE_FACES - 1], reach->after_six);
    reach->bonus = reach_advance(reach, reach->pieces, CAPTURE_BONUS);
}

/* Either face by itself, or both with one piece. Entering takes the 5, or both faces. */
static step_set roll_dice(const struct reach *reach, int face, int second) {
    int sum = face + second;
    if (can_enter(reach) && sum == COUNT_TO_ENTER) return 0;
    if (can_enter(reach) && (face == COUNT_TO_ENTER || second == COUNT_TO_ENTER))
        return reach_advance(reach, reach->pieces | STEP(STEP_EXIT), sum - COUNT_TO_ENTER);
    step_set landings = reach->first[face - 1];
    return landings | reach->first[second - 1] | reach_advance(reach, landings, second);
}

static void aim_two_dice(struct reach *reach) {
    step_set *landings = reach->by_roll;
    for (int face = 1; face <= DIE_FACES; face++) {
        reach->first[face - 1] = reach_advance(reach, reach->pieces, face);
        for (int second = 1; second <= face; second++) *landings++ = roll_dice(reach, face, second);
    }
    reach->bonus = reach_advance(reach, reach->pieces, CAPTURE_BONUS);
}

/* A square that a bonus could reach is given the chance of two of the 36 rolls. */
static float chance_with_two_dice(const struct reach *reach, int step) {
    const step_set *landings = reach->by_roll;
    int ways = 2 * (int)(reach->bonus >> step & 1);
    for (int face = 1; face <= DIE_FACES; face++)
        for (int second = 1; second <= face; second++)
            ways += (second == face ? 1 : 2) * (int)(*landings++ >> step & 1);
    return (float)ways / (DIE_FACES * DIE_FACES);
}

static const struct network classic = {
#include "engine/parchis/weights/classic.inc"
};

static const struct network pairs = {
#include "engine/parchis/weights/pairs.inc"
};

static const struct network two_dice = {
#include "engine/parchis/weights/two-dice.inc"
};

/* The 21 rolls of two dice, each with its two moves, are too many to look ahead through. */
const struct expert *parchis_expert(const struct race *game) {
    static const struct expert alone = {&classic, 1, true, aim_one_die, reach_chance_with_one_die};
    static const struct expert paired = {&pairs, 1, true, aim_one_die, reach_chance_with_one_die};
    static const struct expert with_two = {&two_dice, 0, true, aim_two_dice, chance_with_two_dice};
    return game->dice_count == 2 ? &with_two : game->pairs ? &paired : &alone;
}
