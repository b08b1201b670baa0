#include "service/game/step.h"

#include "base/clock.h"
#include "service/game/seeds.h"

static struct chance next_chance(const struct game *game) {
    int seq = game->latest.seq + 1;
    return chance_of_state(seeds_for_state(game, seq), seq);
}

struct action step_choose(const struct game *game, const struct level *level) {
    struct chance dice = next_chance(game);
    return cpu_choose(&game->latest, level, dice, chance_of_cpu(dice.seed, dice.seq));
}

struct step step_of(const struct game *game, struct action action, enum actor by) {
    return match_step(&game->latest, action, by, next_chance(game));
}

bool step_clock_resigns(const struct game *game) {
    return game->timeouts && game->clocks.missed[game->latest.turn] + 1 >= game->timeouts;
}

static void stamp(struct game *game, int64_t at, bool restarts_clock) {
    text_free(&game->stored);
    game->clocks.at = at;
    if (game->latest.status == STATUS_FINISHED || !game->turn_seconds || game_awaits_server(game))
        game->clocks.deadline = 0;
    else if (restarts_clock)
        game->clocks.deadline = at + (int64_t)game->turn_seconds * SECOND;
}

void step_begin(struct game *game, int64_t at) {
    struct chance chance = next_chance(game);
    if (game->takes_attendance)
        game->latest.absent = (SEAT(game->seat_count) - 1) & ~game_cpus(game);
    match_begin(&game->latest, game->origin == ORIGIN_NEW ? &chance : NULL);
    stamp(game, at, true);
}

void step_take(struct game *game, const struct step *step, int64_t at) {
    if (step->by == BY_CLOCK && game->timeouts) game->clocks.missed[step->seat]++;
    if (step->by == BY_PLAYER && !step->resigns) game->clocks.missed[step->seat] = 0;
    match_take(&game->latest, step);
    stamp(game, at, !step->resigns);
}
