#include "engine/race/layout.h"

#include <math.h>

/* Where a square would lie in yellow's quarter. For one of the track, it sets `quarter` to its own.
 */
static struct cell cell_in_quarter(const struct layout *layout, const struct board *board,
                                   int place, int *quarter) {
    if (place >= PLACE_STAIR)
        return (struct cell){layout->stair.x, layout->stair.y - (place - PLACE_STAIR)};
    int n = (place - layout->first + board_track(board)) % board_track(board);
    *quarter = n / board->quarter;
    return layout->cell_of(n % board->quarter);
}

struct cell layout_turn(const struct layout *layout, int color, struct cell cell) {
    int sign = layout->is_clockwise ? 1 : -1;
    for (int i = 0; i < color; i++) cell = (struct cell){-sign * cell.y, sign * cell.x};
    return cell;
}

struct cell layout_cell(const struct layout *layout, const struct board *board, int color,
                        int place) {
    struct cell cell = cell_in_quarter(layout, board, place, &color);
    return layout_turn(layout, color, cell);
}

/* As a share of the board's side, and finer than a screen can show. */
static double share(const struct layout *layout, double length) {
    return round(length / layout->side * 10000) / 10000;
}

/* From the top left corner, once it has been turned to a colour's quarter. */
static struct spot locate(const struct layout *layout, int color, struct spot spot) {
    int sign = layout->is_clockwise ? 1 : -1;
    for (int i = 0; i < color; i++) spot = (struct spot){-sign * spot.y, sign * spot.x};
    return (struct spot){share(layout, layout->side / 2 + spot.x),
                         share(layout, layout->side / 2 + spot.y)};
}

static json_t *spots_json(const struct layout *layout, int color, const struct spot spots[],
                          int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        struct spot spot = locate(layout, color, spots[i]);
        json_array_append_new(list, json_pack("[ff]", spot.x, spot.y));
    }
    return list;
}

/* `color` is that of the quarter in which the place lies. */
static json_t *place_json(const struct layout *layout, int color, int place, struct plot plot) {
    bool is_shared = place > PLACE_HOME && place < PLACE_STAIR;
    struct spot middle = locate(layout, color, plot.middle);
    return json_pack("{ss ss? sf sf so so sf}", "place", board_place_names[place], "color",
                     is_shared ? NULL : board_color_names[color], "x", middle.x, "y", middle.y,
                     "outline", spots_json(layout, color, plot.outline, plot.corners), "slots",
                     spots_json(layout, color, plot.slots, plot.room), "radius",
                     share(layout, plot.radius));
}

static json_t *square_json(const struct layout *layout, const struct board *board, int color,
                           int place) {
    struct plot plot = layout->square(cell_in_quarter(layout, board, place, &color));
    return place_json(layout, color, place, plot);
}

json_t *layout_json(const struct layout *layout, const struct board *board) {
    json_t *list = json_array();
    for (int color = 0; color < COLORS; color++) {
        json_array_append_new(list, place_json(layout, color, PLACE_HOME, layout->home));
        for (int n = 0; n < board->goal - board->stair; n++)
            json_array_append_new(list, square_json(layout, board, color, PLACE_STAIR + n));
        json_array_append_new(list, place_json(layout, color, PLACE_GOAL, layout->goal));
    }
    for (int place = 1; place <= board_track(board); place++)
        json_array_append_new(list, square_json(layout, board, YELLOW, place));
    return list;
}
