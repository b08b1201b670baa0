/* The CPU levels of All Fives. Only tiles are ever a choice. */
#include "engine/fives/cpu/search.h"
#include "engine/fives/fives.h"
#include "engine/fives/rules.h"

enum { ABOVE_ANY_TILE = 2 * FIVES_SET + 1 };

/* The most points at once, and then the heaviest tile. */
static void rank_greedily(const void *state, const struct actions *actions, struct chance *own,
                          double values[]) {
    const struct fives *game = state;
    (void)own;
    for (int i = 0; i < actions->count; i++) {
        int count = cross_count_after(&game->cross, &game->base.round, actions->list[i]);
        values[i] =
            cross_points(count) + (double)tile_pips(actions->list[i].subject) / ABOVE_ANY_TILE;
    }
}

static struct appraisal appraise(const void *state) {
    (void)state;
    return (struct appraisal){.unit = "points"};
}

static const struct level levels[] = {
    {"random", level_rank_equally, .is_quick = true},
    {"greedy", rank_greedily, .is_quick = true},
    {"expert", fives_rank, .is_quick = false},
    {0},
};

const struct cpu fives_cpu = {levels, appraise, .appraise_deal = fives_appraise_deal,
                              .second_opinion = fives_second_opinion};
