#include "engine/parchis/parchis.h"

#include "engine/parchis/rules.h"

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
};

static int pool_of(const void *state) {
    return ((const struct race *)state)->pairs;
}

static void describe(const void *state, json_t *into) {
    member_put(into, "board", race_board_json(state, &parchis_layout));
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

static const struct setup setup = {parchis_options, parchis_presets, describe, read_game};

static const struct storage storage = {
    .pools = NAMES("parchis", "parchis-pairs"),
    .pool_of = pool_of,
    .first_options = NAMES("colors", "dice", "pieces_out", "bridges", "exit_capture"),
    .first_members = race_first_members,
};

const struct ruleset parchis_ruleset = {"parchis", RACE_RULESET, .setup = &setup,
                                        .storage = &storage};
