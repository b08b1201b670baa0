#include "games/parchis/parchis.h"

#include "games/parchis/rules.h"

#include <string.h>

static const struct race_rules rules = {
    .judge = parchis_judge,
    .victim = parchis_victim,
    .pair_is_bridge = parchis_pair_is_bridge,
    .roll = parchis_roll,
    .move = parchis_move,
    .check_room = parchis_check_room,
    .check_count = parchis_check_count,
    .expert = parchis_expert,
    .title = "parchís",
    .full_square = "is full: a square holds at most 2 pieces",
};

static int pool_of(const void *state) {
    return ((const struct race *)state)->pairs;
}

static void describe(json_t *into) {
    member_put(into, "board", race_board_json(&parchis_board));
}

static bool read_game(void *state, int seats, json_t *options, json_t *position,
                      struct error *error) {
    struct race game = race_blank(&rules, &parchis_board);
    if (!race_read_options(&game, parchis_options, seats, options, error) ||
        !race_read_table(&game, seats, position, error))
        return false;
    memcpy(state, &game, sizeof game);
    return true;
}

const struct ruleset parchis_ruleset = {
    RACE_RULESET,
    .name = "parchis",
    .pools = NAMES("parchis", "parchis-pairs"),
    .pool_of = pool_of,
    .options = parchis_options,
    .first_options = NAMES("colors", "dice", "pieces_out", "bridges", "exit_capture"),
    .presets = parchis_presets,
    .describe = describe,
    .read = read_game,
    .state_text = parchis_state_text,
    .event_text = parchis_event_text,
};
