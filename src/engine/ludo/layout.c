/* The board of 15 by 15 squares, which are its unit. Yellow's quarter is the bottom left one. */
#include "engine/ludo/ludo.h"

enum { EDGE = 7, ARM = 6 }; /* the outermost cell, and an arm's length */

/* From its exit, a quarter goes up the side of one arm, out along the next, and round its end. */
static struct cell cell_of(int n) {
    if (n < ARM - 1) return (struct cell){-1, ARM - n};
    if (n < 2 * ARM - 1) return (struct cell){ARM - 3 - n, 1};
    return (struct cell){-EDGE, 2 * ARM - 1 - n};
}

static struct plot square(struct cell cell) {
    double x = cell.x, y = cell.y, half = 0.5, gap = 0.25;
    return (struct plot){
        .middle = {x, y},
        .corners = 4,
        .outline = {{x - half, y - half},
                    {x + half, y - half},
                    {x + half, y + half},
                    {x - half, y + half}},
        .room = 4,
        .slots = {{x - gap, y - gap}, {x + gap, y + gap}, {x + gap, y - gap}, {x - gap, y + gap}},
        .radius = 0.24,
    };
}

const struct layout ludo_layout = {
    .side = 2 * EDGE + 1,
    .is_clockwise = true,
    .first = 1,
    .cell_of = cell_of,
    .stair = {0, ARM},
    .square = square,
    .home =
        {
            .middle = {-4.5, 4.5},
            .corners = 4,
            .outline = {{-7.5, 1.5}, {-1.5, 1.5}, {-1.5, 7.5}, {-7.5, 7.5}},
            .room = 4,
            .slots = {{-5.75, 3.25}, {-3.25, 3.25}, {-5.75, 5.75}, {-3.25, 5.75}},
            .radius = 0.534,
        },
    .goal =
        {
            .middle = {0, 1.03},
            .corners = 3,
            .outline = {{0, 0}, {1.5, 1.5}, {-1.5, 1.5}},
            .room = 4,
            .slots = {{0, 1.17}, {-0.66, 1.17}, {0.66, 1.17}, {0, 0.54}},
            .radius = 0.3,
        },
};
