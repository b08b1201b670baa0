/* Setting up a game of parchís: what can be chosen, and reading what was. */
#include "base/member.h"
#include "games/option.h"
#include "games/parchis/parchis.h"
#include "games/parchis/rules.h"

#include <string.h>

enum { PIECES_OUT_MAX = 2 };

static const char *const dice_names[] = {"server", "manual", NULL};
static const char *const bridges_names[] = {"anywhere", "safe-squares", NULL};

static const uint8_t usual_colors[SEATS_MAX + 1][SEATS_MAX] = {
    [2] = {YELLOW, RED},
    [3] = {YELLOW, BLUE, RED},
    [4] = {YELLOW, BLUE, RED, GREEN},
};

static json_t *colors_json(const uint8_t colors[], int seats) {
    json_t *names = json_array();
    for (int seat = 0; seat < seats; seat++)
        json_array_append_new(names, json_string(board_color_names[colors[seat]]));
    return names;
}

static json_t *route_json(int color) {
    json_t *route = json_array();
    for (int step = STEP_EXIT; step <= STEP_GOAL; step++)
        json_array_append_new(route, json_string(board_step_name(color, step)));
    return json_pack("{ss si si so}", "color", board_color_names[color], "exit",
                     board_place(color, STEP_EXIT), "last", board_place(color, STEP_STAIR - 1),
                     "route", route);
}

static json_t *board_json(void) {
    json_t *safe = json_array(), *colors = json_array();
    for (int step = 0; step < STEP_STAIR; step++) /* yellow passes all twelve, in order */
        if (board_is_safe(step))
            json_array_append_new(safe, json_integer(board_place(YELLOW, step)));
    for (int color = 0; color < COLORS; color++) json_array_append_new(colors, route_json(color));
    return json_pack("{si si so so}", "track", TRACK_SQUARES, "stair", STAIR_SQUARES, "safe", safe,
                     "colors", colors);
}

void parchis_describe(json_t *into) {
    json_t *colors =
        json_pack("{ss sn ss s{ss so}}", "type", "array", "default", "description",
                  "One color per seat. Two seats default to yellow and red; a third adds blue, a "
                  "fourth green.",
                  "items", "type", "string", "enum", colors_json(usual_colors[COLORS], COLORS));
    json_t *dice = option_choice(
        dice_names,
        "Who rolls. With manual dice the players report a real die, and seat 0 starts.");
    json_t *pieces_out = option_number(json_integer(0), 0, PIECES_OUT_MAX,
                                       "Pieces of each player that start on its exit.");
    json_t *bridges = option_choice(
        bridges_names, "Where a pair is a bridge. With safe-squares, one on an ordinary track "
                       "square fills it but can be passed.");
    json_t *exit_capture =
        option_flag("Entering onto a full exit captures the rival that arrived there last.");
    member_put(into, "seats", json_pack("{si si}", "min", 2, "max", SEATS_MAX));
    member_put(into, "options",
               json_pack("{so so so so so}", "colors", colors, "dice", dice, "pieces_out",
                         pieces_out, "bridges", bridges, "exit_capture", exit_capture));
    member_put(into, "board", board_json());
}

json_t *parchis_options_json(const void *state) {
    const struct parchis *game = state;
    return json_pack("{so ss si ss sb}", "colors", colors_json(game->colors, game->seats), "dice",
                     dice_names[game->dice], "pieces_out", game->pieces_out, "bridges",
                     bridges_names[game->bridges], "exit_capture", game->exit_capture);
}

/* Leaves the game without seats if no colours are given. */
static bool read_options(struct parchis *game, json_t *options, struct error *error) {
    int dice = DICE_SERVER, pieces_out = 0, bridges = BRIDGES_ANYWHERE;
    json_t *colors = NULL;
    if (!member_only(options, NAMES("colors", "dice", "pieces_out", "bridges", "exit_capture"),
                     error) ||
        !member_int(options, "pieces_out", 0, PIECES_OUT_MAX, &pieces_out, error) ||
        !member_choice(options, "bridges", bridges_names, &bridges, error) ||
        !member_bool(options, "exit_capture", &game->exit_capture, error) ||
        !member_choice(options, "dice", dice_names, &dice, error) ||
        !member_array(options, "colors", 2, SEATS_MAX, &colors, error))
        return false;
    game->dice = dice;
    game->pieces_out = pieces_out;
    game->bridges = bridges;
    game->seats = json_array_size(colors);
    for (int seat = 0; seat < game->seats; seat++)
        if (!parchis_read_color(game, seat, json_array_get(colors, seat), error)) {
            error_prefix_index(error, seat);
            return fail_in(error, "colors");
        }
    return true;
}

bool parchis_read(void *state, int seats, json_t *options, json_t *position, struct error *error) {
    struct parchis game = {.last_moved = NO_PIECE};
    memset(game.steps, STEP_HOME, sizeof game.steps);
    if (seats && (seats < 2 || seats > SEATS_MAX))
        return invalid_member(error, "seats", "Parchís takes 2 to 4 seats, not %d.", seats);
    if (!read_options(&game, options, error)) return fail_in(error, "options");
    if (seats && game.seats && seats != game.seats) {
        error_set(error, ERROR_INVALID_REQUEST,
                  "\"colors\" needs one color for each of the %d seats, not %d.", seats,
                  game.seats);
        error_prefix(error, "colors");
        return fail_in(error, "options");
    }
    if (position && !parchis_read_position(&game, position, error))
        return fail_in(error, "position");
    if (!game.seats) {
        game.seats = seats ? seats : 2;
        memcpy(game.colors, usual_colors[game.seats], sizeof game.colors);
    }
    if (seats && seats != game.seats)
        return invalid_member(error, "seats",
                              "The position has %d players, so it needs %d seats, not %d.",
                              game.seats, game.seats, seats);
    memcpy(state, &game, sizeof game);
    return true;
}
