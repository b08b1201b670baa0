/* Setting up a game of All Fives: what can be chosen, and reading what was. */
#include "base/member.h"
#include "engine/fives/fives.h"
#include "engine/fives/rules.h"
#include "engine/option.h"
#include "engine/tiles/position.h"

#include <string.h>

#define IN_STATE(member) FIELD(struct fives, member)

static const struct game_option option_table[] = {
    {
        .name = "target",
        .type = OPTION_NUMBER,
        .field = IN_STATE(base.target),
        .usual_by_seats = (const int[]){250, 200, 200},
        .min = FIVE,
        .max = 500,
        .is_length = true,
    },
    {
        .name = "tiles",
        .type = OPTION_NUMBER,
        .field = IN_STATE(base.hand_size),
        .usual_by_seats = (const int[]){9, 7, 5},
        .min = 5,
        .max = 9,
        .step = 2,
        .seats = (const struct seat_range[]){{2, 4}, {2, 4}, {2, 3}},
    },
    {
        .name = "pairs",
        .type = OPTION_FLAG,
        .field = IN_STATE(has_pairs),
        .seats = (const struct seat_range[]){{2, 4}, {4, 4}},
    },
    {
        .name = "spinner",
        .type = OPTION_FLAG,
        .field = IN_STATE(has_spinner),
        .usual = true,
    },
    {0},
};

static const struct preset presets[] = {
    {"all-fives", "{}"},
    {"pairs", "{\"pairs\":true}"},
    {"muggins", "{\"spinner\":false}"},
    {0},
};

static bool read_seats(struct fives *game, int seats, const json_t *position, struct error *error) {
    struct round *round = &game->base.round;
    seats = position_seats(seats, position, game->has_pairs ? SEATS_MAX : 2, SEATS_MAX);
    round->seats = seats;
    round->sides = game->has_pairs ? PAIRS : seats;
    if (game->has_pairs && seats != SEATS_MAX)
        return invalid_member(error, "seats", "A game in pairs takes 4 seats, not %d.", seats);
    return (seats >= 2 && seats <= SEATS_MAX) ||
           invalid_member(error, "seats", "All Fives takes 2 to 4 seats, not %d.", seats);
}

static bool check_tiles(const struct tournament *game, struct error *error) {
    return game->hand_size * game->round.seats <= FIVES_TILES ||
           invalid_member(error, "tiles", "There are 28 tiles, so %d seats cannot have %d each.",
                          game->round.seats, game->hand_size);
}

static bool read_game(void *state, int seats, json_t *options, json_t *position,
                      struct error *error) {
    struct fives game = {.base = {.set = FIVES_SET, .has_stock = true, .round.opens_freely = true}};
    if (!options_read(option_table, &game, options, error)) return fail_in(error, "options");
    if (!read_seats(&game, seats, position, error)) return false;
    options_suit_seats(option_table, &game, options, game.base.round.seats);
    if (!check_tiles(&game.base, error)) return fail_in(error, "options");
    if (position && !fives_read_position(&game, position, error)) return fail_in(error, "position");
    memcpy(state, &game, sizeof game);
    return true;
}

const struct setup fives_setup = {option_table, presets, .read = read_game};
