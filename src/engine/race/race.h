/* What parchís and Ludo share: four pieces each, a roll and then its moves, round a track and up a
 * stair to the goal. Each game brings its own board and a `struct race_rules`. */
#ifndef TAPETE_RACE_H
#define TAPETE_RACE_H

#include "engine/race/board.h"
#include "engine/rules.h"

enum { PIECES = 4, NO_PIECE = PIECES, DIE_FACES = 6, DICE_MAX = 2 };
enum { COUNT_OF_FREE_SIX = 7, COUNT_MAX = 20 }; /* only parchís counts more than a face */
enum { ROLLS_OF_TWO_DICE = DIE_FACES * (DIE_FACES + 1) / 2 };

enum race_dice { DICE_SERVER, DICE_MANUAL };
enum race_phase { RACE_ROLLING, RACE_MOVING, RACE_OVER };

struct piece {
    int16_t seat; /* NOBODY for none */
    uint8_t number;
};

struct race {
    const struct race_rules *rules;
    const struct board *board;

    /* The options. Each game offers some, and the others keep their defaults. */
    uint8_t seats, colors[SEATS_MAX], dice, dice_count, pieces_out, bridges, variant;
    bool pairs, exit_capture;

    uint8_t steps[SEATS_MAX][PIECES];
    struct piece last_arrivals[SEATS_MAX]; /* on each seat's exit; kept only for exit_capture */
    uint8_t turn;                          /* a winner, once the game is over */
    uint8_t phase;
    /* In these, 0 is none. */
    uint8_t faces[DICE_MAX];  /* the latest roll */
    uint8_t count;            /* what must be moved before anything else */
    uint8_t counts[DICE_MAX]; /* the faces of two dice that are still to move */
    uint8_t sixes;            /* in a row; with two dice, doubles */
    uint8_t last_moved;
};

/* In a roll, `subject` and `place` are the faces that a player reports, or 0 for the server's dice.
 * In a move, `subject` is the piece and `place` the step where it ends; with two dice it has a
 * `count`. */

/* The seat of an event about a piece is its owner, and `from` and `to` are that seat's steps. */
enum race_event {
    RACE_ROLLED,     /* subject: the face; to: a second one */
    RACE_MOVED,      /* subject: the piece; from, to */
    RACE_CAPTURED,   /* subject: the victim; from */
    RACE_BRIDGED,    /* to */
    RACE_BONUS,      /* subject: the count */
    RACE_COUNT_LOST, /* seat: on turn; subject: the count; from, to: `counts`, if it is a face */
    RACE_THIRD_SIX,
    RACE_SENT_HOME, /* subject: the piece; from */
    RACE_ROLLS_AGAIN,
};

/* The rule, if any, that keeps a piece from moving by a count. */
enum race_bar {
    BAR_NONE,
    BAR_AT_HOME,
    BAR_AT_GOAL,
    BAR_OVERSHOOTS,
    BAR_BRIDGE,
    BAR_FULL,
    BAR_MUST_ENTER,
    BAR_MUST_OPEN,
    BAR_TWIN,
};

struct verdict {
    uint8_t piece, count, bar;
    uint8_t step; /* where the move would end, or where the bridge in its way stands */
};

/* One for each piece and each count that it might be given, in the order of the pieces. */
struct verdicts {
    int count;
    struct verdict list[PIECES * DICE_MAX];
};

/* What stands on one square of the route of the pieces being moved. */
struct square {
    uint8_t pieces, seats;
    bool is_bridge; /* they cannot pass it */
    bool is_full;   /* they cannot end on it */
};

/* What makes a race one game and not the other. */
struct race_rules {
    /* The same rules that list the moves explain why the others are missing. */
    void (*judge)(const struct race *game, struct verdicts *verdicts);
    /* What is captured by ending a legal move on this step, if anything. */
    struct piece (*victim)(const struct race *game, int step);
    bool (*pair_is_bridge)(const struct race *game, int step);
    void (*roll)(struct race *game, struct events *events); /* what `faces` do */
    void (*move)(struct race *game, struct action move, struct events *events);
    bool (*earns_rolls)(const struct race *game); /* whether a move can; NULL if never */

    /* For a position: whether a piece may join those read so far, and whether what is to be moved
     * can come from a roll. `check_count` points at the member that is wrong. */
    bool (*check_room)(const struct race *game, int seat, int step, struct error *error);
    bool (*check_count)(const struct race *game, struct error *error);

    const struct expert *(*expert)(const struct race *game);
    const char *title; /* for errors */
};

/* Who is where. */

static inline int race_pieces_at(const struct race *game, int seat, int step) {
    int pieces = 0;
    for (int piece = 0; piece < PIECES; piece++) pieces += game->steps[seat][piece] == step;
    return pieces;
}

static inline int race_step_seen_by(const struct race *game, int viewer, int seat, int step) {
    return board_step_seen_by(game->board, game->colors[viewer], game->colors[seat], step);
}

static inline bool race_has_finished(const struct race *game, int seat) {
    return race_pieces_at(game, seat, game->board->goal) == PIECES;
}

static inline int race_sides(const struct race *game) {
    return game->pairs ? 2 : game->seats;
}

/* A seat that has no partner is its own. */
static inline int race_partner(const struct race *game, int seat) {
    return game->pairs ? (seat + 2) % SEATS_MAX : seat;
}

static inline bool race_moves_for_partner(const struct race *game, int seat) {
    return game->pairs && race_has_finished(game, seat);
}

/* Whose pieces the seat on turn moves. */
static inline int race_owner(const struct race *game) {
    return race_moves_for_partner(game, game->turn) ? race_partner(game, game->turn) : game->turn;
}

bool race_has_won(const struct race *game, int seat);
const char *race_step_name(const struct race *game, int seat, int step);

struct crowd {
    int count;
    struct piece list[SEATS_MAX * PIECES];
};

/* Lists the pieces of any colour on a step of this seat's route, short of the goal. */
void race_crowd(const struct race *game, int seat, int step, struct crowd *crowd);

/* Which moves are legal. */

/* Judges a move along the route, by everything but a duty to move another piece. */
static inline struct verdict race_judge_way(const struct board *board, const struct square route[],
                                            int piece, int from, int count) {
    if (from == board->goal) return (struct verdict){piece, count, BAR_AT_GOAL, from};
    if (from == STEP_HOME && count != board->entry)
        return (struct verdict){piece, count, BAR_AT_HOME, from};
    int to = from == STEP_HOME ? STEP_EXIT : from + count;
    if (to > board->goal) return (struct verdict){piece, count, BAR_OVERSHOOTS, to};
    for (int step = from + 1; step < to; step++)
        if (route[step].is_bridge) return (struct verdict){piece, count, BAR_BRIDGE, step};
    return (struct verdict){piece, count, route[to].is_full ? BAR_FULL : BAR_NONE, to};
}

/* The game's own verdicts, but of pieces in one place only the lowest-numbered may move. */
void race_judge(const struct race *game, struct verdicts *verdicts);
int race_lowest_twin(const struct race *game, int piece);
bool race_can_move(const struct race *game);
void race_list_rolls(const struct race *game, struct actions *rolls); /* higher face first */

/* The steps that a game's rules are made of. */

/* Moves a piece of race_owner, and sends home the victim if there is one. */
void race_move(struct race *game, struct action move, struct piece victim, struct events *events);
void race_send_home(struct race *game, struct piece piece, enum race_event why,
                    struct events *events);
/* Makes it the count to move. If no piece can, it is lost, and the result is false. */
bool race_give_count(struct race *game, int count, struct events *events);
void race_roll_again(struct race *game, struct events *events);
void race_end_turn(struct race *game, enum race_phase phase);

extern const struct rules race_common_rules;

/* Those of its members that a search calls for itself. */
struct standing race_standing(const void *state);
void race_actions(const void *state, struct actions *actions);
void race_apply(void *state, struct action action, const struct luck *luck, struct events *events);

#endif
