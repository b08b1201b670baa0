/* The parchís board, in two kinds of number.
 *
 * A step is how far a piece has come from its own exit, so that moving is adding, for any colour.
 * A place is what players call the spot, and is the same for all who can stand on it. */
#ifndef TAPETE_PARCHIS_BOARD_H
#define TAPETE_PARCHIS_BOARD_H

#include <stdbool.h>

enum color { YELLOW, BLUE, RED, GREEN, COLORS }; /* in the order of play */

enum { TRACK_SQUARES = 68, STAIR_SQUARES = 7, EXITS_APART = TRACK_SQUARES / COLORS };

enum { STEP_EXIT = 0, STEP_STAIR = 64, STEP_GOAL = STEP_STAIR + STAIR_SQUARES, STEP_HOME };

/* Places 1 to 68 are the track squares of those numbers. */
enum { PLACE_HOME = 0, PLACE_STAIR = TRACK_SQUARES + 1, PLACE_GOAL = PLACE_STAIR + STAIR_SQUARES };

/* Both are ended by NULL. */
extern const char *const board_color_names[];
extern const char *const board_place_names[];

int board_place(int color, int step);
const char *board_step_name(int color, int step);

/* The step at which a colour reaches a place, or -1 for the four squares that it never does. */
int board_step(int color, int place);

/* The safe squares repeat in each quarter of the track, so they are the same steps for everyone. */
static inline bool board_is_safe(int step) {
    int past_exit = step % EXITS_APART;
    return step < STEP_STAIR && (past_exit == 0 || past_exit == 7 || past_exit == 12);
}

/* Where a piece of `color` stands along the route of `viewer`, or -1 if it is not on that route. */
static inline int board_step_seen_by(int viewer, int color, int step) {
    if (color == viewer) return step < STEP_GOAL ? step : -1;
    int seen = (step + (color - viewer + COLORS) * EXITS_APART) % TRACK_SQUARES;
    return step < STEP_STAIR && seen < STEP_STAIR ? seen : -1;
}

#endif
