/* Setting up a race: its board, its seats and their colours. */
#include "engine/race/parts.h"

#include <ctype.h>
#include <string.h>

static const uint8_t usual_colors[SEATS_MAX + 1][SEATS_MAX] = {
    [2] = {YELLOW, RED},
    [3] = {YELLOW, BLUE, RED},
    [4] = {YELLOW, BLUE, RED, GREEN},
};

static json_t *route_json(const struct board *board, int color) {
    json_t *route = json_array();
    for (int step = STEP_EXIT; step <= board->goal; step++)
        json_array_append_new(route, json_string(board_step_name(board, color, step)));
    return json_pack("{ss si si so}", "color", board_color_names[color], "exit",
                     board_place(board, color, STEP_EXIT), "last",
                     board_place(board, color, board->stair - 1), "route", route);
}

json_t *race_board_json(const struct race *game, const struct layout *layout) {
    const struct board *board = game->board;
    json_t *safe = json_array(), *colors = json_array();
    for (int step = 0; step < board->stair; step++) /* yellow passes them all, in order */
        if (board_is_safe(board, step))
            json_array_append_new(safe, json_integer(board_place(board, YELLOW, step)));
    for (int color = 0; color < COLORS; color++)
        json_array_append_new(colors, route_json(board, color));
    return json_pack("{si si so so so}", "track", board_track(board), "stair",
                     board->goal - board->stair, "safe", safe, "colors", colors, "layout",
                     layout_json(layout, board));
}

struct race race_blank(const struct race_rules *rules, const struct board *board) {
    struct race game = {rules, board, .dice_count = 1, .last_moved = NO_PIECE};
    memset(game.steps, STEP_HOME, sizeof game.steps);
    return game;
}

static bool check_seats(const struct race *game, int seats, struct error *error) {
    const char *title = game->rules->title;
    if (seats < 2 || seats > SEATS_MAX)
        return invalid_member(error, "seats", "%c%s takes 2 to 4 seats, not %d.", toupper(*title),
                              title + 1, seats);
    return !game->pairs || seats == SEATS_MAX ||
           invalid_member(error, "seats", "A game in pairs takes 4 seats, not %d.", seats);
}

static bool check_colors(const struct race *game, int seats, struct error *error) {
    if (seats && seats != game->seats)
        return invalid(error, "\"colors\" needs one color for each of the %d seats, not %d.", seats,
                       game->seats);
    return race_check_pairs(game, error);
}

/* The options leave the game without seats if they give no colours. */
bool race_read_options(struct race *game, const struct game_option table[], int seats,
                       json_t *options, struct error *error) {
    if (!options_read(table, game, options, error)) return fail_in(error, "options");
    if (seats && !check_seats(game, seats, error)) return false;
    if (!game->seats || check_colors(game, seats, error)) return true;
    error_prefix(error, "colors");
    return fail_in(error, "options");
}

bool race_read_table(struct race *game, int seats, json_t *position, struct error *error) {
    if (position && !race_read_position(game, position, error)) return fail_in(error, "position");
    if (!game->seats) {
        game->seats = seats ? seats : game->pairs ? SEATS_MAX : 2;
        memcpy(game->colors, usual_colors[game->seats], sizeof game->colors);
    }
    return !seats || seats == game->seats ||
           invalid_member(error, "seats",
                          "The position has %d players, so it needs %d seats, not %d.", game->seats,
                          game->seats, seats);
}
