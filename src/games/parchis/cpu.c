/* The CPU levels of parchís. They rank only moves, since a roll leaves nothing to choose. */
#include "games/parchis/parchis.h"
#include "games/parchis/search.h"

enum { ROLLS_AHEAD = 1 };

static int greed_for(const struct parchis *game, struct action move) {
    int from = game->steps[game->turn][move.subject], to = move.place;
    bool shelters = board_is_safe(to) || (from < STEP_STAIR && to >= STEP_STAIR);
    return 3000 * (parchis_victim(game, to).seat != NOBODY) + 2000 * (to == STEP_GOAL) +
           1000 * shelters + (from == STEP_HOME ? 0 : from);
}

static void rank_greedily(const void *state, const struct actions *actions, struct chance *own,
                          double values[]) {
    (void)own;
    for (int i = 0; i < actions->count; i++) values[i] = greed_for(state, actions->list[i]);
}

static void rank_by_chance(const void *state, const struct actions *actions, struct chance *own,
                           double values[]) {
    (void)own;
    const struct parchis *game = state;
    for (int i = 0; i < actions->count; i++)
        values[i] =
            search_after(&network_trained, game, actions->list[i], ROLLS_AHEAD).of[game->turn];
}

struct appraisal parchis_appraise(const void *state) {
    struct appraisal appraisal = {.unit = "win-probability", .has_chances = true};
    struct chances chances = search_chances(&network_trained, state, ROLLS_AHEAD);
    for (int seat = 0; seat < SEATS_MAX; seat++) appraisal.chances[seat] = chances.of[seat];
    return appraisal;
}

const struct level parchis_levels[] = {
    {"random", level_rank_equally, .is_quick = true},
    {"greedy", rank_greedily, .is_quick = true},
    {"expert", rank_by_chance, .is_quick = false},
    {0},
};
