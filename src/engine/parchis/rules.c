#include "engine/parchis/rules.h"

/* The board. */

#define SAFE_FROM(exit) (STEP(exit) | STEP((exit) + 7) | STEP((exit) + 12))

const struct board parchis_board = {
    .quarter = 17,
    .yellow_exit = 5,
    .stair = 64,
    .goal = 71,
    .safe = SAFE_FROM(0) | SAFE_FROM(17) | SAFE_FROM(34) | SAFE_FROM(51),
    .entry = COUNT_TO_ENTER,
};

static const struct board *const board = &parchis_board;

bool parchis_pair_is_bridge(const struct race *game, int step) {
    return game->bridges == BRIDGES_ANYWHERE || step >= board->stair || board_is_safe(board, step);
}

static void survey(const struct race *game, int owner, struct square route[]) {
    for (int seat = 0; seat < game->seats; seat++)
        for (int piece = 0; piece < PIECES; piece++) {
            int step = board_step_seen_by(board, game->colors[owner], game->colors[seat],
                                          game->steps[seat][piece]);
            if (step < 0) continue;
            route[step].is_bridge =
                route[step].seats & SEAT(seat) && parchis_pair_is_bridge(game, step);
            route[step].is_full = ++route[step].pieces == 2;
            route[step].seats |= SEAT(seat);
        }
    /* With exit_capture, a rival on the exit makes room by being captured. */
    if (game->exit_capture && route[STEP_EXIT].seats != SEAT(owner))
        route[STEP_EXIT].is_full = false;
}

/* Which moves are legal. */

int parchis_count_of(const struct race *game, int face) {
    return face == 6 && !race_pieces_at(game, race_owner(game), STEP_HOME) ? COUNT_OF_FREE_SIX
                                                                           : face;
}

/* Lists the counts that a piece on this step might take, lowest first, and returns how many. */
static int counts_for(const struct race *game, int from, int counts[DICE_MAX]) {
    int first = game->counts[0], second = game->counts[1];
    if (game->count) {
        counts[0] = game->count;
    } else if (from == STEP_HOME && first + second == COUNT_TO_ENTER) {
        counts[0] = COUNT_TO_ENTER;
    } else if (!second || second == first) {
        counts[0] = first;
    } else {
        counts[first > second] = first;
        counts[first < second] = second;
        return 2;
    }
    return 1;
}

static bool must_open(const struct race *game) {
    if (game->dice_count == 1) return game->count == 6 || game->count == COUNT_OF_FREE_SIX;
    return game->counts[1] && game->counts[1] == game->counts[0];
}

/* Entering and opening a bridge are compulsory: if a piece can do so, no other may move. */
static void oblige(struct verdicts *verdicts, const bool has_duty[], enum race_bar bar) {
    struct verdict *end = verdicts->list + verdicts->count;
    bool can = false;
    for (struct verdict *it = verdicts->list; it < end; it++)
        can |= has_duty[it->piece] && !it->bar;
    for (struct verdict *it = verdicts->list; can && it < end; it++)
        if (!has_duty[it->piece] && !it->bar) it->bar = bar;
}

void parchis_judge(const struct race *game, struct verdicts *verdicts) {
    int owner = race_owner(game);
    struct square route[STEP_HOME + 1] = {0}; /* the goal and home never fill */
    survey(game, owner, route);
    bool enters[PIECES], opens[PIECES];
    for (int piece = 0; piece < PIECES; piece++) {
        int from = game->steps[owner][piece], counts[DICE_MAX];
        for (int i = 0, due = counts_for(game, from, counts); i < due; i++)
            verdicts->list[verdicts->count++] =
                race_judge_way(board, route, piece, from, counts[i]);
        enters[piece] = from == STEP_HOME;
        opens[piece] = route[from].is_bridge;
    }
    oblige(verdicts, enters, BAR_MUST_ENTER);
    if (must_open(game)) oblige(verdicts, opens, BAR_MUST_OPEN);
}

struct piece parchis_victim(const struct race *game, int step) {
    int seat = race_owner(game);
    struct piece nobody = {NOBODY, NO_PIECE}, last = game->last_arrivals[seat];
    if (step >= board->stair) return nobody;
    struct crowd there;
    race_crowd(game, seat, step, &there);
    if (there.count == 2) /* only exit_capture lets a move end on a full square */
        return last.seat != seat ? last : there.list[there.list[0].seat == seat];
    bool is_rival = there.count && there.list[0].seat != seat;
    return is_rival && !board_is_safe(board, step) ? there.list[0] : nobody;
}

/* What follows a count. */

static void lose_faces(struct race *game, struct events *events) {
    for (int i = 0; i < DICE_MAX && game->counts[i]; i++)
        events_add(events, (struct event){RACE_COUNT_LOST, game->turn, game->counts[i],
                                          game->counts[0], game->counts[1]});
}

/* The faces that are left are moved, or lost if none can be; then a 6 or doubles roll again. */
static void go_on(struct race *game, struct events *events) {
    game->phase = RACE_MOVING;
    game->count = 0;
    if (game->counts[0] && race_can_move(game)) return;
    lose_faces(game, events);
    if (game->sixes)
        race_roll_again(game, events);
    else
        race_end_turn(game, RACE_ROLLING);
}

static void give_bonus(struct race *game, int count, struct events *events) {
    events_add(events, (struct event){.type = RACE_BONUS, .subject = count});
    if (!race_give_count(game, count, events)) go_on(game, events);
}

/* What a roll does. */

static void punish_third_six(struct race *game, struct events *events) {
    struct piece last = {race_owner(game), game->last_moved};
    events_add(events, (struct event){.type = RACE_THIRD_SIX});
    if (last.number != NO_PIECE && game->steps[last.seat][last.number] < board->stair)
        race_send_home(game, last, RACE_SENT_HOME, events);
    race_end_turn(game, RACE_ROLLING);
}

void parchis_roll(struct race *game, struct events *events) {
    int face = game->faces[0], second = game->faces[1];
    game->sixes = face == (second ? second : 6) ? game->sixes + 1 : 0;
    if (game->sixes == 3) {
        punish_third_six(game, events);
    } else if (second) {
        game->counts[0] = face;
        game->counts[1] = second;
        go_on(game, events);
    } else if (!race_give_count(game, parchis_count_of(game, face), events)) {
        go_on(game, events);
    }
}

/* What a move does. */

/* A bonus uses neither face, and a count that is neither is their sum, which uses both. */
static void use_faces(struct race *game, int count) {
    uint8_t *faces = game->counts;
    if (game->count) return;
    faces[0] = count == faces[0] ? faces[1] : count == faces[1] ? faces[0] : 0;
    faces[1] = 0;
}

static void note_arrival(struct race *game, struct piece piece, int step) {
    for (int seat = 0; game->exit_capture && seat < game->seats; seat++)
        if (race_step_seen_by(game, seat, piece.seat, step) == STEP_EXIT)
            game->last_arrivals[seat] = piece;
}

static void reach_goal(struct race *game, int owner, struct events *events) {
    if (race_has_finished(game, owner)) game->last_moved = NO_PIECE;
    if (race_has_won(game, owner))
        race_end_turn(game, RACE_OVER);
    else
        give_bonus(game, GOAL_BONUS, events);
}

void parchis_move(struct race *game, struct action move, struct events *events) {
    int owner = race_owner(game);
    struct piece victim = parchis_victim(game, move.place);
    use_faces(game, move.count);
    race_move(game, move, victim, events);
    note_arrival(game, (struct piece){owner, move.subject}, move.place);
    if (victim.seat != NOBODY)
        give_bonus(game, CAPTURE_BONUS, events);
    else if (move.place == board->goal)
        reach_goal(game, owner, events);
    else
        go_on(game, events);
}
