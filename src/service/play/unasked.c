#include "service/play/unasked.h"

#include "base/clock.h"

/* CPU actions are stored in slices, so that games share the pool and can be watched. */
enum { SLICE_MICROS = 20000 };

/* A person's seat is played at the first level, which is "random". */
static const struct level *level_on_turn(const struct game *game) {
    const struct level *level = game->seats[game->latest.turn].level;
    return level ? level : &game->ruleset->levels[0];
}

static void take_turn(struct change *change) {
    const struct game *game = &change->game;
    struct action action = ruleset_choose(game->ruleset, level_on_turn(game), &game->latest.state,
                                          game->seed, game->latest.seq + 1);
    struct step step = step_of(game, action, game_awaits_cpu(game) ? BY_CPU : BY_CLOCK);
    change_step(change, &step);
}

static bool is_quick(const struct game *game) {
    return game_awaits_cpu(game) &&
           ruleset_chooses_quickly(game->ruleset, level_on_turn(game), &game->latest.state);
}

void plan_quick_turns(struct change *change) {
    for (int steps = 0; steps < CHANGE_STEPS_MAX && is_quick(&change->game); steps++)
        take_turn(change);
}

static bool is_due(const struct game *game) {
    bool is_late = game->latest.deadline && game->latest.deadline <= clock_now();
    return game_awaits_cpu(game) || is_late;
}

void plan_due_turns(struct change *change) {
    int64_t end = clock_steady_micros() + SLICE_MICROS;
    for (int steps = 0; steps < CHANGE_STEPS_MAX && is_due(&change->game); steps++) {
        take_turn(change);
        if (clock_steady_micros() > end) break;
    }
}
