#include "games/parchis/rules.h"

_Static_assert(sizeof(struct parchis) <= sizeof(struct state), "a state must fit");
_Static_assert((int)DIE_FACES <= ACTIONS_MAX && (int)PIECES <= ACTIONS_MAX,
               "a seat's actions must fit");

/* The board. */

/* What stands on one square of the route of the player on turn. */
struct square {
    uint8_t pieces, seats;
    bool is_bridge;
};

bool parchis_pair_is_bridge(const struct parchis *game, int step) {
    return game->bridges == BRIDGES_ANYWHERE || step >= STEP_STAIR || board_is_safe(step);
}

static void survey(const struct parchis *game, struct square route[]) {
    for (int seat = 0; seat < game->seats; seat++)
        for (int piece = 0; piece < PIECES; piece++) {
            int step = board_step_seen_by(game->colors[game->turn], game->colors[seat],
                                          game->steps[seat][piece]);
            if (step < 0) continue;
            route[step].is_bridge =
                route[step].seats & SEAT(seat) && parchis_pair_is_bridge(game, step);
            route[step].pieces++;
            route[step].seats |= SEAT(seat);
        }
}

static bool is_full(struct square square) {
    return square.pieces == 2;
}

int parchis_occupants(const struct parchis *game, int seat, int step, struct piece pieces[2]) {
    int count = 0;
    for (int owner = 0; owner < game->seats; owner++) {
        int theirs = board_step_seen_by(game->colors[owner], game->colors[seat], step);
        for (int number = 0; number < PIECES; number++)
            if (game->steps[owner][number] == theirs)
                pieces[count++] = (struct piece){owner, number};
    }
    return count;
}

int parchis_pieces_at(const struct parchis *game, int seat, int step) {
    int pieces = 0;
    for (int piece = 0; piece < PIECES; piece++) pieces += game->steps[seat][piece] == step;
    return pieces;
}

/* The start. */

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

void parchis_begin(void *state, struct chance *chance) {
    struct parchis *game = state;
    for (int seat = 0; seat < game->seats; seat++) {
        for (int piece = 0; piece < game->pieces_out; piece++) game->steps[seat][piece] = STEP_EXIT;
        game->last_arrivals[seat] = (struct piece){seat, 1};
    }
    seat_set rolling = game->dice == DICE_MANUAL ? SEAT(0) : SEAT(game->seats) - 1;
    while (__builtin_popcount(rolling) > 1) rolling = roll_off(rolling, chance);
    game->turn = __builtin_ctz(rolling);
}

/* Which moves are legal. */

int parchis_count_of(const struct parchis *game, int face) {
    return face == 6 && !parchis_pieces_at(game, game->turn, STEP_HOME) ? 7 : face;
}

static struct verdict judge_way(const struct square route[], int from, int count) {
    if (from == STEP_GOAL) return (struct verdict){BAR_AT_GOAL, from};
    if (from == STEP_HOME && count != COUNT_TO_ENTER) return (struct verdict){BAR_AT_HOME, from};
    int to = from == STEP_HOME ? STEP_EXIT : from + count;
    if (to > STEP_GOAL) return (struct verdict){BAR_OVERSHOOTS, to};
    for (int step = from + 1; step < to; step++)
        if (route[step].is_bridge) return (struct verdict){BAR_BRIDGE, step};
    return (struct verdict){is_full(route[to]) ? BAR_FULL : BAR_NONE, to};
}

/* If any of the pieces that have a duty can move, no other piece may. */
static void oblige(struct verdict verdicts[], const bool has_duty[], enum parchis_bar bar) {
    bool can = false;
    for (int piece = 0; piece < PIECES; piece++) can |= has_duty[piece] && !verdicts[piece].bar;
    for (int piece = 0; can && piece < PIECES; piece++)
        if (!has_duty[piece] && !verdicts[piece].bar) verdicts[piece].bar = bar;
}

int parchis_lowest_twin(const struct parchis *game, int piece) {
    const uint8_t *steps = game->steps[game->turn];
    int twin = 0;
    while (steps[twin] != steps[piece]) twin++;
    return twin;
}

static void bar_twins(const struct parchis *game, struct verdict verdicts[]) {
    for (int piece = 1; piece < PIECES; piece++)
        if (!verdicts[piece].bar && parchis_lowest_twin(game, piece) != piece)
            verdicts[piece].bar = BAR_TWIN;
}

void parchis_judge(const struct parchis *game, struct verdict verdicts[PIECES]) {
    const uint8_t *steps = game->steps[game->turn];
    struct square route[STEP_HOME + 1] = {0}; /* the goal and home never fill */
    survey(game, route);
    /* With exit_capture, a rival on the exit makes room by being captured. */
    if (game->exit_capture && route[STEP_EXIT].seats != SEAT(game->turn))
        route[STEP_EXIT].pieces = 0;
    bool enters[PIECES], opens[PIECES];
    for (int piece = 0; piece < PIECES; piece++) {
        verdicts[piece] = judge_way(route, steps[piece], game->count);
        enters[piece] = steps[piece] == STEP_HOME;
        opens[piece] = route[steps[piece]].is_bridge;
    }
    if (game->count == COUNT_TO_ENTER) oblige(verdicts, enters, BAR_MUST_ENTER);
    if (game->count == 6 || game->count == 7) oblige(verdicts, opens, BAR_MUST_OPEN);
    bar_twins(game, verdicts);
}

static void offer_moves(const struct parchis *game, struct actions *actions) {
    struct verdict verdicts[PIECES];
    parchis_judge(game, verdicts);
    for (int piece = 0; piece < PIECES; piece++)
        if (!verdicts[piece].bar)
            actions->list[actions->count++] =
                (struct action){PARCHIS_MOVE, piece, .place = verdicts[piece].step};
}

static void offer_rolls(const struct parchis *game, struct actions *actions) {
    actions->are_faces = game->dice == DICE_MANUAL;
    actions->count = actions->are_faces ? DIE_FACES : 1;
    for (int i = 0; i < actions->count; i++)
        actions->list[i] = (struct action){PARCHIS_ROLL, .subject = actions->are_faces ? i + 1 : 0};
}

void parchis_actions(const void *state, struct actions *actions) {
    const struct parchis *game = state;
    actions->count = 0;
    actions->are_faces = false;
    if (game->phase == PARCHIS_ROLLING) offer_rolls(game, actions);
    if (game->phase == PARCHIS_MOVING) offer_moves(game, actions);
}

bool parchis_can_move(const struct parchis *game) {
    struct actions moves;
    moves.count = 0;
    offer_moves(game, &moves);
    return moves.count > 0;
}

struct piece parchis_victim(const struct parchis *game, int step) {
    int seat = game->turn;
    struct piece nobody = {NOBODY, NO_PIECE}, there[2], last = game->last_arrivals[seat];
    if (step >= STEP_STAIR) return nobody;
    int count = parchis_occupants(game, seat, step, there);
    if (count == 2) /* only exit_capture lets a move end on a full square */
        return last.seat != seat ? last : there[there[0].seat == seat];
    return count && there[0].seat != seat && !board_is_safe(step) ? there[0] : nobody;
}

/* What a roll and a move do. */

static int next_seat(const struct parchis *game) {
    for (int color = game->colors[game->turn] + 1;; color++)
        for (int seat = 0; seat < game->seats; seat++)
            if (game->colors[seat] == color % COLORS) return seat;
}

static void end_turn(struct parchis *game, enum parchis_phase phase) {
    if (phase != PARCHIS_OVER) game->turn = next_seat(game);
    game->phase = phase;
    game->count = game->sixes = 0;
    game->last_moved = NO_PIECE;
}

static void end_count(struct parchis *game, struct events *events) {
    if (!game->sixes) {
        end_turn(game, PARCHIS_ROLLING);
        return;
    }
    game->phase = PARCHIS_ROLLING;
    game->count = 0;
    events_add(events, (struct event){.type = PARCHIS_ROLLS_AGAIN});
}

static void give_count(struct parchis *game, int count, struct events *events) {
    game->phase = PARCHIS_MOVING;
    game->count = count;
    if (parchis_can_move(game)) return;
    events_add(events,
               (struct event){.type = PARCHIS_COUNT_LOST, .seat = game->turn, .subject = count});
    end_count(game, events);
}

static void give_bonus(struct parchis *game, int count, struct events *events) {
    events_add(events, (struct event){.type = PARCHIS_BONUS, .subject = count});
    give_count(game, count, events);
}

static void send_home(struct parchis *game, int seat, int piece, enum parchis_event why,
                      struct events *events) {
    events_add(events, (struct event){why, seat, piece, game->steps[seat][piece], STEP_HOME});
    game->steps[seat][piece] = STEP_HOME;
}

static void punish_third_six(struct parchis *game, struct events *events) {
    events_add(events, (struct event){.type = PARCHIS_THIRD_SIX});
    if (game->last_moved != NO_PIECE && game->steps[game->turn][game->last_moved] < STEP_STAIR)
        send_home(game, game->turn, game->last_moved, PARCHIS_SENT_HOME, events);
    end_turn(game, PARCHIS_ROLLING);
}

static void roll(struct parchis *game, int face, struct events *events) {
    events_add(events, (struct event){.type = PARCHIS_ROLLED, .subject = face});
    game->die = face;
    game->sixes = face == 6 ? game->sixes + 1 : 0;
    if (game->sixes == 3)
        punish_third_six(game, events);
    else
        give_count(game, parchis_count_of(game, face), events);
}

static void note_arrival(struct parchis *game, int piece, int step) {
    for (int seat = 0; game->exit_capture && seat < game->seats; seat++)
        if (board_step_seen_by(game->colors[seat], game->colors[game->turn], step) == STEP_EXIT)
            game->last_arrivals[seat] = (struct piece){game->turn, piece};
}

static void move(struct parchis *game, int piece, int to, struct events *events) {
    int seat = game->turn;
    events_add(events, (struct event){PARCHIS_MOVED, seat, piece, game->steps[seat][piece], to});
    struct piece victim = parchis_victim(game, to);
    game->steps[seat][piece] = to;
    game->last_moved = piece;
    note_arrival(game, piece, to);
    int together = parchis_pieces_at(game, seat, to);
    if (victim.seat != NOBODY)
        send_home(game, victim.seat, victim.number, PARCHIS_CAPTURED, events);
    if (together == 2 && to != STEP_GOAL && parchis_pair_is_bridge(game, to))
        events_add(events, (struct event){.type = PARCHIS_BRIDGED, .seat = seat, .to = to});
    if (victim.seat != NOBODY) {
        give_bonus(game, CAPTURE_BONUS, events);
    } else if (to == STEP_GOAL && together == PIECES) {
        end_turn(game, PARCHIS_OVER);
    } else if (to == STEP_GOAL) {
        give_bonus(game, GOAL_BONUS, events);
    } else {
        end_count(game, events);
    }
}

struct luck parchis_luck(const void *state, struct action action, struct chance *chance) {
    (void)state;
    if (action.type != PARCHIS_ROLL) return (struct luck){0};
    return (struct luck){{action.subject ? action.subject : roll_die(chance)}};
}

void parchis_apply(void *state, struct action action, const struct luck *luck,
                   struct events *events) {
    if (action.type == PARCHIS_ROLL)
        roll(state, luck->values[0], events);
    else
        move(state, action.subject, action.place, events);
}

struct standing parchis_standing(const void *state) {
    const struct parchis *game = state;
    if (game->phase == PARCHIS_OVER)
        return (struct standing){game->seats, NOBODY, SEAT(game->turn), game->seats};
    return (struct standing){game->seats, game->turn, 0, game->seats};
}
