/* The CPU levels of dominoes. Only tiles are ever a choice. */
#include "engine/cpu.h"
#include "engine/dominoes/cpu/fortune.h"
#include "engine/dominoes/cpu/search.h"
#include "engine/dominoes/cpu/solver.h"
#include "engine/dominoes/dominoes.h"

static void rank_by_pips(const void *state, const struct actions *actions, struct chance *own,
                         double values[]) {
    (void)state, (void)own;
    for (int i = 0; i < actions->count; i++) values[i] = tile_pips(actions->list[i].subject);
}

static void rank_doubles(const void *state, const struct actions *actions, struct chance *own,
                         double values[]) {
    (void)state, (void)own;
    for (int i = 0; i < actions->count; i++) {
        int tile = actions->list[i].subject;
        values[i] = tile_is_double(tile) ? 1 + tile_pips(tile) : 0; /* 0-0 too beats the rest */
    }
}

static void rank_by_samples(const void *state, const struct actions *actions, struct chance *own,
                            double values[]) {
    const struct dominoes *game = state;
    if (dominoes_has_secrets(game))
        search_evenly(game, actions, own, values);
    else
        solver_rank(&game->base.round, actions, values);
}

static void rank_expertly(const void *state, const struct actions *actions, struct chance *own,
                          double values[]) {
    const struct dominoes *game = state;
    if (dominoes_has_secrets(game))
        search_by_plays(game, actions, own, values);
    else
        solver_rank(&game->base.round, actions, values);
}

static struct appraisal appraise(const void *state) {
    return (struct appraisal){.unit = "points", .is_exact = !dominoes_has_secrets(state)};
}

static struct opinion second_opinion(const void *state, struct action action, struct action other,
                                     struct chance *own) {
    return search_second_opinion(state, action, other, own);
}

static bool appraise_deal(const void *state, double luck[SEATS_MAX]) {
    if (!tournament_is_fresh(state)) return false;
    fortune_of_deal(state, luck);
    return true;
}

static const struct level levels[] = {
    {"random", level_rank_equally, .is_quick = true},
    {"heaviest", rank_by_pips, .is_quick = true},
    {"doubles", rank_doubles, .is_quick = true},
    {"sampler", rank_by_samples, .is_quick = false},
    {"expert", rank_expertly, .is_quick = false},
    {0},
};

const struct cpu dominoes_cpu = {levels, appraise, .appraise_deal = appraise_deal,
                                 .second_opinion = second_opinion};
