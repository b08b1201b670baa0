#include "engine/ludo/rules.h"

/* The board. */

#define LUDO_BOARD .quarter = 13, .yellow_exit = 1, .stair = 51, .goal = 56, .entry = 6
#define SAFE_FROM(exit) (STEP(exit) | STEP((exit) + 8))

const struct board ludo_boards[] = {
    [LUDO_MODERN] = {LUDO_BOARD,
                     .safe = SAFE_FROM(0) | SAFE_FROM(13) | SAFE_FROM(26) | SAFE_FROM(39)},
    [LUDO_CLASSIC] = {LUDO_BOARD},
};

bool ludo_pair_is_bridge(const struct race *game, int step) {
    return game->variant == LUDO_CLASSIC && step < game->board->stair;
}

/* Only two or more pieces of one rival are ever in the way. */
static void survey(const struct race *game, struct square route[]) {
    for (int rival = 0; rival < game->seats; rival++)
        for (int piece = 0; rival != game->turn && piece < PIECES; piece++) {
            int step = race_step_seen_by(game, game->turn, rival, game->steps[rival][piece]);
            if (step < 0) continue;
            if (route[step].seats & SEAT(rival)) {
                route[step].is_bridge = ludo_pair_is_bridge(game, step);
                route[step].is_full = !board_is_safe(game->board, step);
            }
            route[step].seats |= SEAT(rival);
        }
}

/* Which moves are legal. */

void ludo_judge(const struct race *game, struct verdicts *verdicts) {
    struct square route[STEP_HOME + 1] = {0};
    survey(game, route);
    for (int piece = 0; piece < PIECES; piece++)
        verdicts->list[verdicts->count++] =
            race_judge_way(game->board, route, piece, game->steps[game->turn][piece], game->count);
}

struct piece ludo_victim(const struct race *game, int step) {
    struct crowd there;
    race_crowd(game, game->turn, step, &there);
    bool is_lone_rival = there.count == 1 && there.list[0].seat != game->turn;
    return is_lone_rival && !board_is_safe(game->board, step) ? there.list[0]
                                                              : (struct piece){NOBODY, NO_PIECE};
}

/* What a roll and a move do. */

bool ludo_earns_rolls(const struct race *game) {
    return game->variant == LUDO_MODERN;
}

static void go_on(struct race *game, bool has_earned_roll, struct events *events) {
    if (game->sixes || has_earned_roll)
        race_roll_again(game, events);
    else
        race_end_turn(game, RACE_ROLLING);
}

void ludo_roll(struct race *game, struct events *events) {
    int face = game->faces[0];
    game->sixes = face == 6 ? game->sixes + 1 : 0;
    if (game->sixes == 3) {
        events_add(events, (struct event){.type = RACE_THIRD_SIX});
        race_end_turn(game, RACE_ROLLING);
    } else if (!race_give_count(game, face, events)) {
        go_on(game, false, events);
    }
}

void ludo_move(struct race *game, struct action move, struct events *events) {
    struct piece victim = ludo_victim(game, move.place);
    bool captures_or_finishes = victim.seat != NOBODY || move.place == game->board->goal;
    race_move(game, move, victim, events);
    if (race_has_won(game, game->turn))
        race_end_turn(game, RACE_OVER);
    else
        go_on(game, captures_or_finishes && ludo_earns_rolls(game), events);
}
