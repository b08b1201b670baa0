#include "engine/race/layout.h"

#include <math.h>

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

json_t *layout_json(const struct layout *layout, const struct board *board) {
    json_t *list = json_array();
    for (int color = 0; color < COLORS; color++) {
        json_array_append_new(list, place_json(layout, color, PLACE_HOME, layout->home));
        for (int n = 0; n < board->goal - board->stair; n++) {
            struct plot plot = layout->square((struct cell){layout->stair.x, layout->stair.y - n});
            json_array_append_new(list, place_json(layout, color, PLACE_STAIR + n, plot));
        }
        json_array_append_new(list, place_json(layout, color, PLACE_GOAL, layout->goal));
    }
    for (int place = 1, track = board_track(board); place <= track; place++) {
        int n = (place - layout->first + track) % track;
        struct plot plot = layout->square(layout->cell_of(n % board->quarter));
        json_array_append_new(list, place_json(layout, n / board->quarter, place, plot));
    }
    return list;
}
