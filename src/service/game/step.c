#include "service/game/step.h"

#include "base/clock.h"

struct step step_of(const struct game *game, struct action action, enum actor by) {
    struct chance chance = chance_of_state(game->seed, game->latest.seq + 1);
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

/* What has ended the game, with its winners set, or NULL. */
static const char *find_ending(struct snapshot *now, struct standing standing) {
    seat_set remaining = SEAT(standing.seats) - 1;
    for (int seat = 0; seat < standing.seats; seat++)
        if (now->resigned & SEAT(seat))
            remaining &= ~seats_of_side(seat, standing.seats, standing.sides);
    now->winners = standing.winners & remaining;
    if (standing.turn == NOBODY) return "rules";
    if (__builtin_popcount(remaining) * standing.sides == standing.seats) {
        now->winners = remaining;
        return "resignation";
    }
    return now->seq == LAST_SEQ ? "length" : NULL;
}

/* Works out where the game stands in its new state. */
static void advance(struct game *game, int64_t at, bool restarts_clock) {
    struct snapshot *now = &game->latest;
    struct standing standing = game->ruleset->standing(&now->state);
    text_free(&game->stored);
    now->seq++;
    now->at = at;
    now->last.ending = find_ending(now, standing);
    now->status = now->last.ending ? STATUS_FINISHED : STATUS_PLAYING;
    now->turn = now->last.ending ? NOBODY : standing.turn;
    if (now->last.ending || !game->turn_seconds || game_awaits_server(game))
        now->deadline = 0;
    else if (restarts_clock)
        now->deadline = at + (int64_t)game->turn_seconds * SECOND;
}

void step_begin(struct game *game, int64_t at) {
    struct chance chance = chance_of_state(game->seed, 0);
    if (game->origin == ORIGIN_NEW) game->ruleset->begin(&game->latest.state, &chance);
    game->latest.last = (struct last_step){.seat = NOBODY};
    advance(game, at, true);
}

void step_take(struct game *game, const struct step *step, int64_t at) {
    struct snapshot *now = &game->latest;
    now->last = (struct last_step){.seat = step->seat, .by = step->by, .resigned = step->resigns};
    step_id(game, step, now->last.action);
    if (step->by == BY_CLOCK && game->timeouts) now->missed[step->seat]++;
    if (step->by == BY_PLAYER && !step->resigns) now->missed[step->seat] = 0;
    if (step->resigns)
        now->resigned |= SEAT(step->seat);
    else
        game->ruleset->apply(&now->state, step->action, &step->luck, &now->last.events);
    advance(game, at, !step->resigns);
}
