#include "games/parchis/board.h"

#include <stddef.h>

enum { YELLOW_EXIT = 5 };

const char *const board_color_names[] = {"yellow", "blue", "red", "green", NULL};

/* Spelled out, since sixteen of them go into every stored state. */
#define ONE_TO_7(stem) stem "1", stem "2", stem "3", stem "4", stem "5", stem "6", stem "7"
#define DECADE(stem) stem "0", ONE_TO_7(stem), stem "8", stem "9"
const char *const board_place_names[] = {
    "home",
    ONE_TO_7("track-"),
    "track-8",
    "track-9",
    DECADE("track-1"),
    DECADE("track-2"),
    DECADE("track-3"),
    DECADE("track-4"),
    DECADE("track-5"),
    "track-60",
    ONE_TO_7("track-6"),
    "track-68",
    ONE_TO_7("stair-"),
    "goal",
    NULL,
};

int board_place(int color, int step) {
    if (step == STEP_HOME) return PLACE_HOME;
    if (step >= STEP_STAIR) return PLACE_STAIR + step - STEP_STAIR;
    return (YELLOW_EXIT - 1 + color * EXITS_APART + step) % TRACK_SQUARES + 1;
}

const char *board_step_name(int color, int step) {
    return board_place_names[board_place(color, step)];
}

int board_step(int color, int place) {
    if (place == PLACE_HOME) return STEP_HOME;
    if (place >= PLACE_STAIR) return STEP_STAIR + place - PLACE_STAIR;
    int step = (place - board_place(color, STEP_EXIT) + TRACK_SQUARES) % TRACK_SQUARES;
    return step < STEP_STAIR ? step : -1;
}
