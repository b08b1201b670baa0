#include "engine/match.h"

#include "engine/option.h"
#include "engine/sight.h"

#include <string.h>

const char *const status_names[] = {"waiting", "playing", "finished", NULL};
const char *const actor_names[] = {"player", "cpu", "clock", "auto", "withdrawal", NULL};

/* How it ends: by its own rules, and by who has resigned or has yet to show up. */

static seat_set sides_of(seat_set seats, const struct standing *standing) {
    for (int seat = 0; seats >> seat; seat++)
        if (seats & SEAT(seat)) seats |= seats_of_side(seat, standing->seats, standing->sides);
    return seats;
}

seat_set match_sides_of(const struct match *match, seat_set seats) {
    struct standing standing = match_standing(match);
    return sides_of(seats, &standing);
}

static bool is_one_side(seat_set seats, const struct standing *standing) {
    return seats && seats == seats_of_side(__builtin_ctz(seats), standing->seats, standing->sides);
}

/* Sides that are not `running` share the last place. Returns the running seats that come first. */
static seat_set place_sides(struct match *match, const struct standing *standing,
                            seat_set running) {
    seat_set first = 0;
    for (int seat = 0; seat < standing->seats; seat++) {
        match->places[seat] = 1;
        for (int side = 0; side < standing->sides; side++)
            match->places[seat] +=
                running & SEAT(side) &&
                (!(running & SEAT(seat)) || standing->scores[side] > standing->scores[seat]);
        if (match->places[seat] == 1) first |= SEAT(seat);
    }
    return first & running;
}

/* What kept a game that is decided from being a plain win, or NULL. */
static const char *why_so(const struct match *match, const struct standing *standing,
                          seat_set running) {
    if (!match->winners) return running ? "tied" : "deserted";
    return standing->turn != NOBODY && !match->last.resigned ? "unopposed" : NULL;
}

/* If the game ends here, sets `ended_by`, `why`, `winners`, `places` and `absent`. */
static bool find_end(struct match *match, const struct standing *standing) {
    seat_set all = SEAT(standing->seats) - 1;
    seat_set running = all & ~sides_of(match->resigned, standing);
    seat_set unseen = sides_of(match->absent, standing);

    /* The last side left wins by a no-show only once it has shown up itself. */
    bool is_alone = match->resigned && is_one_side(running, standing);
    bool must_show_up = is_alone && unseen & running && unseen & ~running;
    bool is_conceded = !running || (is_alone && !must_show_up);
    bool is_decided = standing->turn == NOBODY || is_conceded;
    if (!is_decided && match->seq < LAST_SEQ) return false;

    if (must_show_up || unseen == all) running = 0;
    match->absent &= ~running;
    seat_set first = place_sides(match, standing, running);
    match->winners = is_decided && is_one_side(first, standing) ? first : 0;
    match->ended_by = standing->turn == NOBODY ? "rules" : is_conceded ? "resignation" : "length";
    match->why = is_decided ? why_so(match, standing, running) : NULL;
    return true;
}

/* Its steps. */

static void list_offer(struct match *match) {
    match->offer.count = 0;
    if (match->status == STATUS_PLAYING)
        match->ruleset->rules->actions(&match->state, &match->offer);
}

/* Works out where the match stands in its new state. */
static void advance(struct match *match) {
    struct standing standing = match_standing(match);
    match->seq++;
    bool is_over = find_end(match, &standing);
    /* Nobody is kept playing for a pair that has lost. */
    if (!is_over) match->resigned = sides_of(match->resigned, &standing);
    match->status = is_over ? STATUS_FINISHED : STATUS_PLAYING;
    match->turn = is_over ? NOBODY : standing.turn;
    list_offer(match);
}

bool match_set_up(struct match *match, const struct ruleset *ruleset, int seats, json_t *options,
                  json_t *position, struct error *error) {
    *match = (struct match){ruleset, .seq = -1, .turn = NOBODY, .last.seat = NOBODY};
    return ruleset->setup->read(&match->state, seats, options, position, error);
}

void match_begin(struct match *match, struct chance *chance) {
    if (chance) match->ruleset->rules->begin(&match->state, chance);
    advance(match);
}

void match_restore(struct match *match, const struct state *state) {
    match->state = *state;
    list_offer(match);
}

bool match_find_action(const struct match *match, const char *id, struct action *action,
                       struct error *error) {
    for (int i = 0; i < match->offer.count; i++) {
        char offered[ACTION_ID_SIZE];
        match_action_id(match, match->offer.list[i], offered);
        if (strcmp(offered, id) != 0) continue;
        *action = match->offer.list[i];
        return true;
    }
    if (match->status == STATUS_FINISHED)
        forbid(error, "game-over", "refused.game-over");
    else
        match->ruleset->naming->explain(&match->state, id, error);
    return false;
}

struct step match_step(const struct match *match, struct action action, enum actor by,
                       struct chance chance) {
    return (struct step){.seat = match->turn,
                         .by = by,
                         .action = action,
                         .luck = match->ruleset->rules->luck(&match->state, action, &chance)};
}

void match_take(struct match *match, const struct step *step) {
    seat_set actor = SEAT(step->seat);
    match->last = (struct last_step){step->seat, step->by, step->resigns, .action = step->action};
    /* Whoever asks to resign speaks for their partner too. */
    if (step->by == BY_PLAYER)
        match->absent &= ~(step->resigns ? match_sides_of(match, actor) : actor);
    if (step->resigns)
        match->resigned |= actor;
    else
        match->ruleset->rules->apply(&match->state, step->action, &step->luck, &match->last.events);
    advance(match);
}

/* Questions about it. */

void match_last_id(const struct match *match, char id[ACTION_ID_SIZE]) {
    if (match->last.resigned)
        memcpy(id, RESIGN, sizeof RESIGN);
    else
        match_action_id(match, match->last.action, id);
}

json_t *match_options_json(const struct match *match) {
    return options_json(match->ruleset->setup->options, &match->state);
}

bool match_has_secrets(const struct match *match) {
    return match->ruleset->secrets && match->ruleset->secrets->are_kept(&match->state);
}

bool match_has_manual_dice(const struct match *match) {
    struct match trial = *match;
    struct chance any = chance_quick(0, 0);
    match_begin(&trial, &any);
    return trial.offer.are_faces;
}

bool match_has_choice(const struct match *match) {
    return match->offer.count > 1 && !match->offer.are_faces;
}

/* That only one tile can be played tells something of a hand. A pass or a draw is always forced. */
bool match_is_openly_forced(const struct match *match) {
    return match->offer.count == 1 &&
           (match->offer.list[0].type != TAPETE_PLAY || !match_has_secrets(match));
}
