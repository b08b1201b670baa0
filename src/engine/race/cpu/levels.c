/* The CPU levels of a race. They rank only moves, since a roll leaves nothing to choose. */
#include "engine/cpu.h"
#include "engine/race/cpu/search.h"
#include "engine/race/parts.h"

/* 1 for a capture, but -1 if the victim is of the mover's own pair. */
static int capture_by(const struct race *game, struct action move) {
    int victim = game->rules->victim(game, move.place).seat;
    return victim == NOBODY ? 0 : victim == race_partner(game, game->turn) ? -1 : 1;
}

static int greed_for(const struct race *game, struct action move) {
    const struct board *board = game->board;
    int from = game->steps[race_owner(game)][move.subject], to = move.place;
    bool shelters = board_is_safe(board, to) || (from < board->stair && to >= board->stair);
    return 3000 * capture_by(game, move) + 2000 * (to == board->goal) + 1000 * shelters +
           (from == STEP_HOME ? 0 : from);
}

static void rank_greedily(const void *state, const struct actions *actions, struct chance *own,
                          double values[]) {
    (void)own;
    for (int i = 0; i < actions->count; i++) values[i] = greed_for(state, actions->list[i]);
}

static void rank_by_chance(const void *state, const struct actions *actions, struct chance *own,
                           double values[]) {
    (void)own;
    const struct race *game = state;
    const struct expert *expert = game->rules->expert(game);
    for (int i = 0; i < actions->count; i++)
        values[i] =
            search_after(expert, game, actions->list[i], expert->rolls_ahead).of[game->turn];
}

static struct appraisal appraise(const struct race *game, int more_rolls) {
    const struct expert *expert = game->rules->expert(game);
    struct appraisal appraisal = {.unit = "win-probability", .has_chances = true};
    struct chances chances = search_chances(expert, game, expert->rolls_ahead + more_rolls);
    for (int seat = 0; seat < SEATS_MAX; seat++) appraisal.chances[seat] = chances.of[seat];
    return appraisal;
}

static struct appraisal appraise_now(const void *state) {
    return appraise(state, 0);
}

/* It looks one roll further, so that it sees as far as the appraisals after this roll will. */
static struct appraisal appraise_rolls(const void *state) {
    return appraise(state, 1);
}

static const struct level levels[] = {
    {"random", level_rank_equally, .is_quick = true},
    {"greedy", rank_greedily, .is_quick = true},
    {"expert", rank_by_chance, .is_quick = false},
    {0},
};

const struct cpu race_cpu = {levels, appraise_now, .appraise_rolls = appraise_rolls};
