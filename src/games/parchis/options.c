/* Setting up a game of parchís: what can be chosen, and reading what was. */
#include "base/member.h"
#include "games/parchis/parchis.h"
#include "games/parchis/rules.h"

#include <string.h>

#define IN_STATE(member) FIELD(struct parchis, member)

const struct game_option parchis_options[] = {
    {
        .name = "colors",
        .description = "One color per seat. Two seats default to yellow and red; a third adds "
                       "blue, a fourth green.",
        .type = OPTION_SEAT_CHOICE,
        .field = IN_STATE(colors[0]),
        .choices = board_color_names,
        .item = "color",
        .count = IN_STATE(seats),
    },
    {
        .name = "dice",
        .description =
            "Who rolls. With manual dice the players report a real die, and seat 0 starts.",
        .type = OPTION_CHOICE,
        .field = IN_STATE(dice),
        .choices = NAMES("server", "manual"),
    },
    {
        .name = "pieces_out",
        .description = "Pieces of each player that start on its exit.",
        .type = OPTION_NUMBER,
        .field = IN_STATE(pieces_out),
        .max = 2,
    },
    {
        .name = "bridges",
        .description = "Where a pair is a bridge. With safe-squares, one on an ordinary track "
                       "square fills it but can be passed.",
        .type = OPTION_CHOICE,
        .field = IN_STATE(bridges),
        .choices = NAMES("anywhere", "safe-squares"),
    },
    {
        .name = "exit_capture",
        .description = "Entering onto a full exit captures the rival that arrived there last.",
        .type = OPTION_FLAG,
        .field = IN_STATE(exit_capture),
    },
    {0},
};

static const uint8_t usual_colors[SEATS_MAX + 1][SEATS_MAX] = {
    [2] = {YELLOW, RED},
    [3] = {YELLOW, BLUE, RED},
    [4] = {YELLOW, BLUE, RED, GREEN},
};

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
    member_put(into, "board", board_json());
}

/* The options leave the game without seats if they give no colours. */
bool parchis_read(void *state, int seats, json_t *options, json_t *position, struct error *error) {
    struct parchis game = {.last_moved = NO_PIECE};
    memset(game.steps, STEP_HOME, sizeof game.steps);
    if (seats && (seats < 2 || seats > SEATS_MAX))
        return invalid_member(error, "seats", "Parchís takes 2 to 4 seats, not %d.", seats);
    if (!options_read(parchis_options, &game, options, error)) return fail_in(error, "options");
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
