/* Where the places of a race lie, for those who draw it. A game gives yellow's quarter of its
 * board, and each other colour's is that one turned about the centre. */
#ifndef TAPETE_RACE_LAYOUT_H
#define TAPETE_RACE_LAYOUT_H

#include "engine/race/board.h"

#include <jansson.h>

enum { CORNERS_MAX = 4, SLOTS_MAX = 4 };

/* Both go right and down from the centre: a cell by squares, a spot in the layout's unit. */
struct cell {
    int x, y;
};

struct spot {
    double x, y;
};

/* The ground that one place takes up. */
struct plot {
    struct spot middle;
    int corners;
    struct spot outline[CORNERS_MAX];
    int room;
    struct spot slots[SLOTS_MAX]; /* for pieces of this radius, none over another */
    double radius;
};

struct layout {
    double side;
    bool is_clockwise;
    int first;                     /* the square with which yellow's quarter begins */
    struct cell (*cell_of)(int n); /* of the nth square after that one */
    struct cell stair;             /* its first square, from which it leads up */
    struct plot (*square)(struct cell cell);
    struct plot home, goal;
};

struct cell layout_turn(const struct layout *layout, int color,
                        struct cell cell); /* to its quarter */

/* Of a square of the track, or of that colour's stair. */
struct cell layout_cell(const struct layout *layout, const struct board *board, int color,
                        int place);

/* As /rulesets shows it. */
json_t *layout_json(const struct layout *layout, const struct board *board);

#endif
