#include "engine/race/race.h"

_Static_assert(sizeof(struct race) <= sizeof(struct state), "a state must fit");
_Static_assert((int)ROLLS_OF_TWO_DICE <= ACTIONS_MAX && PIECES * DICE_MAX <= ACTIONS_MAX,
               "a seat's actions must fit");

/* Who is where. */

bool race_has_won(const struct race *game, int seat) {
    return race_has_finished(game, seat) && race_has_finished(game, race_partner(game, seat));
}

const char *race_step_name(const struct race *game, int seat, int step) {
    return board_step_name(game->board, game->colors[seat], step);
}

void race_crowd(const struct race *game, int seat, int step, struct crowd *crowd) {
    crowd->count = 0;
    for (int owner = 0; owner < game->seats; owner++) {
        int theirs = race_step_seen_by(game, owner, seat, step);
        for (int number = 0; number < PIECES; number++)
            if (game->steps[owner][number] == theirs)
                crowd->list[crowd->count++] = (struct piece){owner, number};
    }
}

/* Leaving home is one step. */
static int steps_to_go(const struct race *game, int seat) {
    int steps = 0;
    for (const uint8_t *step = game->steps[seat]; step < game->steps[seat] + PIECES; step++)
        steps += game->board->goal - (*step == STEP_HOME ? STEP_EXIT - 1 : *step);
    return steps;
}

struct standing race_standing(const void *state) {
    const struct race *game = state;
    struct standing standing = {game->seats, game->turn, .sides = race_sides(game)};
    for (int seat = 0; seat < game->seats; seat++)
        standing.scores[seat] = -steps_to_go(game, seat) -
                                (game->pairs ? steps_to_go(game, race_partner(game, seat)) : 0);
    if (game->phase != RACE_OVER) return standing;
    standing.turn = NOBODY;
    standing.winners = seats_of_side(game->turn, game->seats, standing.sides);
    return standing;
}

/* The dice. */

static int roll_die(struct chance *chance) {
    return chance_below(chance, DIE_FACES) + 1;
}

static seat_set roll_off(seat_set rolling, struct chance *chance) {
    seat_set highest = 0;
    for (int seat = 0, best = 0; seat < SEATS_MAX; seat++) {
        if (!(rolling & SEAT(seat))) continue;
        int face = roll_die(chance);
        if (face > best) best = face, highest = 0;
        if (face == best) highest |= SEAT(seat);
    }
    return highest;
}

static void race_begin(void *state, struct chance *chance) {
    struct race *game = state;
    for (int seat = 0; seat < game->seats; seat++) {
        for (int piece = 0; piece < game->pieces_out; piece++) game->steps[seat][piece] = STEP_EXIT;
        game->last_arrivals[seat] = (struct piece){seat, 1};
    }
    seat_set rolling = game->dice == DICE_MANUAL ? SEAT(0) : SEAT(game->seats) - 1;
    while (__builtin_popcount(rolling) > 1) rolling = roll_off(rolling, chance);
    game->turn = __builtin_ctz(rolling);
}

static struct luck race_luck(const void *state, struct action action, struct chance *chance) {
    const struct race *game = state;
    if (action.type != TAPETE_ROLL) return (struct luck){0};
    struct luck luck = {{action.subject, action.place}};
    for (int i = 0; !action.subject && i < game->dice_count; i++) luck.values[i] = roll_die(chance);
    return luck;
}

static struct action race_roll_for(const void *state, struct chance *chance) {
    struct luck luck = race_luck(state, (struct action){.type = TAPETE_ROLL}, chance);
    int higher = luck.values[1] > luck.values[0];
    return (struct action){TAPETE_ROLL, luck.values[higher], .place = luck.values[!higher]};
}

/* Which moves are legal. */

int race_lowest_twin(const struct race *game, int piece) {
    const uint8_t *steps = game->steps[race_owner(game)];
    int twin = 0;
    while (steps[twin] != steps[piece]) twin++;
    return twin;
}

void race_judge(const struct race *game, struct verdicts *verdicts) {
    verdicts->count = 0;
    game->rules->judge(game, verdicts);
    for (struct verdict *it = verdicts->list; it < verdicts->list + verdicts->count; it++)
        if (!it->bar && race_lowest_twin(game, it->piece) != it->piece) it->bar = BAR_TWIN;
}

static void offer_moves(const struct race *game, struct actions *actions) {
    struct verdicts verdicts;
    race_judge(game, &verdicts);
    for (const struct verdict *it = verdicts.list; it < verdicts.list + verdicts.count; it++)
        if (!it->bar)
            actions->list[actions->count++] = (struct action){
                TAPETE_MOVE, it->piece, it->step, game->dice_count == 2 ? it->count : 0};
}

void race_list_rolls(const struct race *game, struct actions *rolls) {
    bool has_second = game->dice_count == 2;
    rolls->count = 0;
    rolls->are_faces = true;
    for (int face = 1; face <= DIE_FACES; face++)
        for (int second = has_second; second <= (has_second ? face : 0); second++)
            rolls->list[rolls->count++] = (struct action){TAPETE_ROLL, face, .place = second};
}

static void offer_rolls(const struct race *game, struct actions *actions) {
    if (game->dice == DICE_MANUAL)
        race_list_rolls(game, actions);
    else
        actions->list[actions->count++] = (struct action){.type = TAPETE_ROLL};
}

void race_actions(const void *state, struct actions *actions) {
    const struct race *game = state;
    actions->count = 0;
    actions->are_faces = false;
    if (game->phase == RACE_ROLLING) offer_rolls(game, actions);
    if (game->phase == RACE_MOVING) offer_moves(game, actions);
}

bool race_can_move(const struct race *game) {
    struct verdicts verdicts;
    verdicts.count = 0;
    game->rules->judge(game, &verdicts);
    for (int i = 0; i < verdicts.count; i++)
        if (!verdicts.list[i].bar) return true;
    return false;
}

/* What a roll and a move do. */

void race_send_home(struct race *game, struct piece piece, enum race_event why,
                    struct events *events) {
    uint8_t *step = &game->steps[piece.seat][piece.number];
    events_add(events, (struct event){why, piece.seat, piece.number, *step, STEP_HOME});
    *step = STEP_HOME;
}

void race_move(struct race *game, struct action move, struct piece victim, struct events *events) {
    int seat = race_owner(game), piece = move.subject, to = move.place;
    events_add(events, (struct event){RACE_MOVED, seat, piece, game->steps[seat][piece], to});
    game->steps[seat][piece] = to;
    game->last_moved = piece;
    if (victim.seat != NOBODY) race_send_home(game, victim, RACE_CAPTURED, events);
    if (events && to != game->board->goal && race_pieces_at(game, seat, to) == 2 &&
        game->rules->pair_is_bridge(game, to))
        events_add(events, (struct event){.type = RACE_BRIDGED, .seat = seat, .to = to});
}

bool race_give_count(struct race *game, int count, struct events *events) {
    game->phase = RACE_MOVING;
    game->count = count;
    if (race_can_move(game)) return true;
    events_add(events,
               (struct event){.type = RACE_COUNT_LOST, .seat = game->turn, .subject = count});
    return false;
}

static void drop_counts(struct race *game, enum race_phase phase) {
    game->phase = phase;
    game->count = game->counts[0] = game->counts[1] = 0;
}

void race_roll_again(struct race *game, struct events *events) {
    drop_counts(game, RACE_ROLLING);
    events_add(events, (struct event){.type = RACE_ROLLS_AGAIN});
}

static int next_seat(const struct race *game) {
    for (int color = game->colors[game->turn] + 1;; color++)
        for (int seat = 0; seat < game->seats; seat++)
            if (game->colors[seat] == color % COLORS) return seat;
}

void race_end_turn(struct race *game, enum race_phase phase) {
    if (phase != RACE_OVER) game->turn = next_seat(game);
    drop_counts(game, phase);
    game->sixes = 0;
    game->last_moved = NO_PIECE;
}

void race_apply(void *state, struct action action, const struct luck *luck, struct events *events) {
    struct race *game = state;
    if (action.type == TAPETE_MOVE) {
        game->rules->move(game, action, events);
        return;
    }
    for (int i = 0; i < DICE_MAX; i++) game->faces[i] = luck->values[i];
    events_add(events, (struct event){
                           .type = RACE_ROLLED, .subject = game->faces[0], .to = game->faces[1]});
    game->rules->roll(game, events);
}

const struct rules race_common_rules = {race_begin,    race_standing, race_actions,
                                        race_roll_for, race_luck,     race_apply};
