#include "service/play/unasked.h"

#include "base/clock.h"
#include "service/game/outages.h"

/* CPU actions are stored in slices, so that games share the workers and can be watched. */
enum { SLICE_MICROS = 20000 };

/* When the server plays a person's seat, it uses the first level, which is "random". */
static const struct level *level_on_turn(const struct game *game) {
    const struct level *level = game->seats[game->latest.turn].level;
    return level ? level : &game->latest.ruleset->cpu->levels[0];
}

static enum actor actor_due(const struct game *game) {
    return game_awaits_cpu(game) ? BY_CPU : game_awaits_auto(game) ? BY_AUTO : BY_CLOCK;
}

static struct step step_due(const struct game *game) {
    enum actor by = actor_due(game);
    if (by == BY_CLOCK && step_clock_resigns(game))
        return (struct step){.seat = game->latest.turn, .by = by, .resigns = true};
    return step_of(game, step_choose(game, level_on_turn(game)), by);
}

static void take_turn(struct game_change *change) {
    struct step step = step_due(&change->game);
    change_step(change, &step);
}

static bool is_quick(const struct game *game) {
    return game_awaits_server(game) &&
           (level_on_turn(game)->is_quick || !match_has_choice(&game->latest));
}

void plan_quick_turns(struct game_change *change) {
    for (int steps = 0; steps < CHANGE_STEPS_MAX && is_quick(&change->game); steps++)
        take_turn(change);
}

void plan_first_turns(struct game_change *change) {
    if (game_has_people(&change->game)) plan_quick_turns(change);
}

static bool is_due(const struct game *game) {
    int64_t known_until = outages_known_until(), deadline = game_deadline(game);
    return game_awaits_server(game) || (deadline && deadline <= known_until);
}

void plan_due_turns(struct game_change *change) {
    int64_t expires_at = game_expires_at(&change->game);
    if (expires_at && expires_at <= clock_now()) change_drop(change);
    int64_t end = clock_steady_micros() + SLICE_MICROS;
    for (int steps = 0; steps < CHANGE_STEPS_MAX && is_due(&change->game); steps++) {
        take_turn(change);
        if (clock_steady_micros() > end) break;
    }
}
