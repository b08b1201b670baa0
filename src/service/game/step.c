#include "service/game/step.h"

#include "base/clock.h"
#include "service/game/ending.h"
#include "service/game/seeds.h"

struct action step_choose(const struct game *game, const struct level *level) {
    int seq = game->latest.seq + 1;
    return ruleset_choose(game->ruleset, level, &game->latest.state, seeds_for_state(game, seq),
                          seq);
}

struct step step_of(const struct game *game, struct action action, enum actor by) {
    int seq = game->latest.seq + 1;
    struct chance chance = chance_of_state(seeds_for_state(game, seq), seq);
    struct luck luck = game->ruleset->luck(&game->latest.state, action, &chance);
    return (struct step){.seat = game->latest.turn, .by = by, .action = action, .luck = luck};
}

bool step_clock_resigns(const struct game *game) {
    return game->timeouts && game->latest.missed[game->latest.turn] + 1 >= game->timeouts;
}

void step_id(const struct game *game, const struct step *step, char id[ACTION_ID_SIZE]) {
    if (step->resigns)
        text_copy(id, ACTION_ID_SIZE, RESIGN);
    else
        game->ruleset->action_id(step->action, id);
}

/* Works out where the game stands in its new state. */
static void advance(struct game *game, int64_t at, bool restarts_clock) {
    struct snapshot *now = &game->latest;
    struct standing standing = game->ruleset->standing(&now->state);
    text_free(&game->stored);
    now->seq++;
    now->at = at;
    now->last.ending = ending_find(now, standing);
    /* Nobody is kept playing for a pair that has lost. */
    if (!now->last.ending) now->resigned = ending_sides_of(now->resigned, standing);
    now->status = now->last.ending ? STATUS_FINISHED : STATUS_PLAYING;
    now->turn = now->last.ending ? NOBODY : standing.turn;
    if (now->last.ending || !game->turn_seconds || game_awaits_server(game))
        now->deadline = 0;
    else if (restarts_clock)
        now->deadline = at + (int64_t)game->turn_seconds * SECOND;
}

void step_begin(struct game *game, int64_t at) {
    struct chance chance = chance_of_state(seeds_for_state(game, 0), 0);
    if (game->origin == ORIGIN_NEW) game->ruleset->begin(&game->latest.state, &chance);
    game->latest.last = (struct last_step){.seat = NOBODY};
    game->latest.absent = 0;
    for (int seat = 0; game->takes_attendance && seat < game->seat_count; seat++)
        if (game->seats[seat].kind != SEAT_CPU) game->latest.absent |= SEAT(seat);
    advance(game, at, true);
}

/* Whoever asks to resign speaks for their partner too. */
static void note_presence(struct game *game, const struct step *step) {
    struct snapshot *now = &game->latest;
    if (step->resigns) {
        now->absent &= ~ending_sides_of(SEAT(step->seat), game->ruleset->standing(&now->state));
    } else {
        now->absent &= ~SEAT(step->seat);
        now->missed[step->seat] = 0;
    }
}

void step_take(struct game *game, const struct step *step, int64_t at) {
    struct snapshot *now = &game->latest;
    now->last = (struct last_step){.seat = step->seat, .by = step->by, .resigned = step->resigns};
    step_id(game, step, now->last.action);
    if (step->by == BY_CLOCK && game->timeouts) now->missed[step->seat]++;
    if (step->by == BY_PLAYER) note_presence(game, step);
    if (step->resigns)
        now->resigned |= SEAT(step->seat);
    else
        game->ruleset->apply(&now->state, step->action, &step->luck, &now->last.events);
    advance(game, at, !step->resigns);
}
