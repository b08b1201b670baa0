/* The board of a race, in two kinds of number.
 *
 * A step is how far a piece has come from its own exit, so that moving is adding, for any colour.
 * A place is what players call the spot, and is the same for all who can stand on it. */
#ifndef TAPETE_RACE_BOARD_H
#define TAPETE_RACE_BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum color { YELLOW, BLUE, RED, GREEN, COLORS }; /* in the order of play */

/* The numbers below leave room for the largest board. */
enum { TRACK_MAX = 68, TRACK_STEPS_MAX = 64, STAIR_MAX = 7 };
enum { STEP_EXIT = 0, STEP_HOME = TRACK_STEPS_MAX + STAIR_MAX + 1 };

/* Places from 1 on are the track squares of those numbers. */
enum { PLACE_HOME = 0, PLACE_STAIR = TRACK_MAX + 1, PLACE_GOAL = PLACE_STAIR + STAIR_MAX };

/* Steps on the track, one bit each. */
typedef uint64_t step_set;
#define STEP(n) ((step_set)1 << (n))

struct board {
    int quarter;     /* squares from one exit to the next */
    int yellow_exit; /* a place */
    int stair, goal; /* the steps at which they are reached */
    step_set safe;   /* the same for every colour, since each quarter is alike */
    int entry;       /* the count that brings a piece out of home */
};

/* Both are ended by NULL. */
extern const char *const board_color_names[];
extern const char *const board_place_names[];

int board_place(const struct board *board, int color, int step);
const char *board_step_name(const struct board *board, int color, int step);
bool board_has_place(const struct board *board, int place);

/* The step at which a colour reaches a place, or -1 for the squares that it never does. */
int board_step(const struct board *board, int color, int place);

static inline int board_track(const struct board *board) {
    return COLORS * board->quarter;
}

static inline bool board_is_safe(const struct board *board, int step) {
    return step < board->stair && board->safe & STEP(step);
}

/* Where a piece of `color` stands along the route of `viewer`, or -1 if it is not on that route. */
static inline int board_step_seen_by(const struct board *board, int viewer, int color, int step) {
    if (color == viewer) return step < board->goal ? step : -1;
    if (step >= board->stair) return -1;
    int seen = step + (int)((unsigned)(color - viewer) % COLORS) * board->quarter;
    if (seen >= board_track(board)) seen -= board_track(board);
    return seen < board->stair ? seen : -1;
}

#endif
