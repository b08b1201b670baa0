#include "engine/ludo/ludo.h"

#include "engine/ludo/rules.h"

#include <string.h>

static const struct race_rules rules = {
    .judge = ludo_judge,
    .victim = ludo_victim,
    .pair_is_bridge = ludo_pair_is_bridge,
    .roll = ludo_roll,
    .move = ludo_move,
    .earns_rolls = ludo_earns_rolls,
    .check_room = ludo_check_room,
    .check_count = ludo_check_count,
    .expert = ludo_expert,
    .title = "Ludo",
};

static const struct game_option option_table[] = {
    OPTION_COLORS,
    OPTION_DICE,
    OPTION_PIECES_OUT,
    {
        .name = "variant",
        .type = OPTION_CHOICE,
        .field = IN_RACE(variant),
        .choices = NAMES("modern", "classic"),
    },
    {0},
};

static const struct preset presets[] = {
    {"modern", "{\"variant\":\"modern\"}"},
    {"classic", "{\"variant\":\"classic\"}"},
    {0},
};

static int pool_of(const void *state) {
    (void)state;
    return 0;
}

static void describe(const void *state, json_t *into) {
    member_put(into, "board", race_board_json(state, &ludo_layout));
}

static bool read_game(void *state, int seats, json_t *options, json_t *position,
                      struct error *error) {
    struct race game = race_blank(&rules, ludo_boards);
    if (!race_read_options(&game, option_table, seats, options, error)) return false;
    game.board = &ludo_boards[game.variant];
    if (!race_read_table(&game, seats, position, error)) return false;
    memcpy(state, &game, sizeof game);
    return true;
}

static const struct setup setup = {option_table, presets, describe, read_game};

static const struct storage storage = {
    .pools = NAMES("ludo"),
    .pool_of = pool_of,
    .first_options = NAMES("colors", "dice", "pieces_out", "variant"),
    .first_members = race_first_members,
};

const struct ruleset ludo_ruleset = {"ludo", RACE_RULESET, .setup = &setup, .storage = &storage};
