/* The cross-shaped board. Yellow's quarter is the bottom arm, with the home on its right. */
#include "engine/parchis/parchis.h"

#include <math.h>
#include <stdlib.h>

enum { ROWS = 8, TIP = ROWS + 1 };       /* of an arm, and the cell of its outermost */
enum { DEPTH = 32, LANE = 64 };          /* a square's sides */
enum { HALF = 320, ARM = 3 * LANE / 2 }; /* half the board's width, and half an arm's */
enum { INNER = HALF - ROWS * DEPTH };    /* and half the centre's */
enum { HOME = (HALF + ARM) / 2, NEST = 50 };

#define PIECE 15.2
#define SMALL_PIECE (0.8 * PIECE)

/* Out along the left lane, across the tip, and in along the right. */
static struct cell cell_of(int n) {
    int offset = n - ROWS;
    return (struct cell){(offset > 0) - (offset < 0), offset ? TIP + 1 - abs(offset) : TIP};
}

/* The innermost squares of the track lose a corner to the next arm, so their pieces are smaller. */
static struct plot square(struct cell cell) {
    double x = cell.x * LANE, far = HALF - (TIP - cell.y) * DEPTH, near = far - DEPTH;
    double y = (near + far) / 2, left = x - LANE / 2.0, right = x + LANE / 2.0;
    int outwards = cell.x < 0 ? -1 : 1;
    struct plot plot = {
        .middle = {x, y},
        .corners = 4,
        .outline = {{fmax(left, -near), near},
                    {fmin(right, near), near},
                    {right, far},
                    {left, far}},
        .room = 2,
        .slots = {{x - outwards * 15.5, y}, {x + outwards * 15.5, y}},
        .radius = PIECE,
    };
    if (right <= near && left >= -near) return plot;
    plot.middle.x = outwards * 55.5;
    plot.slots[0] = (struct spot){outwards * 44, y - 4};
    plot.slots[1] = (struct spot){outwards * 67, y + 5};
    plot.radius = SMALL_PIECE;
    return plot;
}

const struct layout parchis_layout = {
    .side = 2 * HALF,
    .first = 60,
    .cell_of = cell_of,
    .stair = {0, TIP - 1},
    .square = square,
    .home =
        {
            .middle = {HOME, HOME},
            .corners = 4,
            .outline = {{ARM, ARM}, {HALF, ARM}, {HALF, HALF}, {ARM, HALF}},
            .room = 4,
            .slots = {{HOME - NEST, HOME - NEST},
                      {HOME + NEST, HOME - NEST},
                      {HOME - NEST, HOME + NEST},
                      {HOME + NEST, HOME + NEST}},
            .radius = 1.25 * PIECE,
        },
    .goal =
        {
            .middle = {0, 43},
            .corners = 3,
            .outline = {{0, 0}, {INNER, INNER}, {-INNER, INNER}},
            .room = 4,
            .slots = {{0, 50}, {-27, 50}, {27, 50}, {0, 25}},
            .radius = SMALL_PIECE,
        },
};
