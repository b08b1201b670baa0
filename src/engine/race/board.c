#include "engine/race/board.h"

#include <stddef.h>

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

int board_place(const struct board *board, int color, int step) {
    if (step == STEP_HOME) return PLACE_HOME;
    if (step == board->goal) return PLACE_GOAL;
    if (step >= board->stair) return PLACE_STAIR + step - board->stair;
    int place = board->yellow_exit + color * board->quarter + step;
    return place > board_track(board) ? place - board_track(board) : place;
}

const char *board_step_name(const struct board *board, int color, int step) {
    return board_place_names[board_place(board, color, step)];
}

bool board_has_place(const struct board *board, int place) {
    if (place < PLACE_STAIR) return place >= PLACE_HOME && place <= board_track(board);
    return place == PLACE_GOAL || place < PLACE_STAIR + board->goal - board->stair;
}

int board_step(const struct board *board, int color, int place) {
    if (place == PLACE_HOME) return STEP_HOME;
    if (place == PLACE_GOAL) return board->goal;
    if (place >= PLACE_STAIR) return board->stair + place - PLACE_STAIR;
    int track = board_track(board);
    int step = (place - board_place(board, color, STEP_EXIT) + track) % track;
    return step < board->stair ? step : -1;
}
