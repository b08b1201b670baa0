#include "service/game/step.h"

#include "base/clock.h"
#include "base/member.h"
#include "service/game/snapshot.h"

const char *const actor_names[] = {"player", "cpu", "clock", NULL};

struct step step_of(const struct game *game, struct action action, enum actor by) {
    struct chance chance = chance_of_state(game->seed, game->seq + 1);
    struct luck luck = game->ruleset->luck(&game->state, action, &chance);
    return (struct step){.seat = game->turn, .by = by, .action = action, .luck = luck};
}

void step_id(const struct game *game, const struct step *step, char id[ACTION_ID_SIZE]) {
    if (step->resigns)
        text_copy(id, ACTION_ID_SIZE, RESIGN);
    else
        game->ruleset->action_id(step->action, id);
}

/* What has ended the game, with its winners set, or NULL. */
static const char *find_ending(struct game *game, struct standing standing) {
    seat_set remaining = SEAT(standing.seats) - 1;
    for (int seat = 0; seat < standing.seats; seat++)
        if (game->resigned & SEAT(seat))
            remaining &= ~seats_of_side(seat, standing.seats, standing.sides);
    game->winners = standing.winners & remaining;
    if (standing.turn == NOBODY) return "rules";
    if (__builtin_popcount(remaining) * standing.sides == standing.seats) {
        game->winners = remaining;
        return "resignation";
    }
    return game->seq == LAST_SEQ ? "length" : NULL;
}

/* Works out where the game stands in its new state. Returns what ended it, if anything did. */
static const char *advance(struct game *game, int64_t at, bool restarts_clock) {
    struct standing standing = game->ruleset->standing(&game->state);
    game->seq++;
    game->at = at;
    const char *ending = find_ending(game, standing);
    game->status = ending ? STATUS_FINISHED : STATUS_PLAYING;
    game->turn = ending ? NOBODY : standing.turn;
    if (ending || !game->turn_seconds || game_awaits_cpu(game))
        game->deadline = 0;
    else if (restarts_clock)
        game->deadline = at + (int64_t)game->turn_seconds * SECOND;
    return ending;
}

void step_begin(struct game *game, int64_t at) {
    struct chance chance = chance_of_state(game->seed, 0);
    if (game->origin == ORIGIN_NEW) game->ruleset->begin(&game->state, &chance);
    advance(game, at, true);
    snapshot_encode(game, json_null());
}

static json_t *apply(struct game *game, const struct step *step) {
    if (step->resigns) {
        game->resigned |= SEAT(step->seat);
        return json_pack("[{s:s, s:i}]", "type", "resigned", "seat", step->seat);
    }
    struct events events = {0};
    game->ruleset->apply(&game->state, step->action, &step->luck, &events);
    json_t *list = json_array();
    for (int i = 0; i < events.count; i++)
        json_array_append_new(list, game->ruleset->event_json(&game->state, events.list[i]));
    return list;
}

void step_take(struct game *game, const struct step *step, int64_t at) {
    char id[ACTION_ID_SIZE];
    step_id(game, step, id);
    json_t *events = apply(game, step);
    const char *ending = advance(game, at, !step->resigns);
    if (ending)
        json_array_append_new(events, json_pack("{s:s, s:o, s:s}", "type", "game-ended", "winners",
                                                member_set_json(game->winners), "by", ending));
    snapshot_encode(game, json_pack("{s:i, s:s, s:s, s:o}", "seat", step->seat, "by",
                                    actor_names[step->by], "action", id, "events", events));
}
