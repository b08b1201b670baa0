/* Ludo's board, reasons, positions and CPU levels, beyond the cases in tests/data/rules.jsonl. */
#include "race_players.h"
#include "table.h"

#define MODERN "{'dice':'manual'}"
#define CLASSIC "{'dice':'manual','variant':'classic'}"
#define POSITION(first, second, more) "{" PLAYERS(first, second) ",'turn':0" more "}"
#define AFTER(options, first, second, ids)                                                         \
    table_after(table_from("ludo", 0, options, POSITION(first, second, "")), ids)

TEST(the_board_has_eight_safe_squares_and_routes_of_56_steps) {
    static const char *const routes[] = {
        "[1,51,'track-51','stair-1','stair-5','goal']",
        "[14,12,'track-12','stair-1','stair-5','goal']",
        "[27,25,'track-25','stair-1','stair-5','goal']",
        "[40,38,'track-38','stair-1','stair-5','goal']",
    };
    json_t *about = ruleset_describe(table_from("ludo", 0, NULL, NULL).ruleset, NULL);
    json_t *board = json_object_get(about, "board");
    assert_json(json_incref(json_object_get(board, "safe")), "[1,9,14,22,27,35,40,48]");
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        json_t *color = json_array_get(json_object_get(board, "colors"), i);
        json_t *route = json_object_get(color, "route");
        assert_json(json_pack("[OOOOOO]", json_object_get(color, "exit"),
                              json_object_get(color, "last"), json_array_get(route, 50),
                              json_array_get(route, 51), json_array_get(route, 55),
                              json_array_get(route, 56)),
                    routes[i]);
    }
    json_decref(about);
}

TEST(each_barred_piece_has_its_reason) {
    struct table table = AFTER(CLASSIC, AS_YELLOW("track-10", "track-12", "stair-4", "track-20"),
                               AS_RED("track-13", "track-13"), "roll-3");
    assert_barred(&table, "[{'piece':0,'rule':'full','place':'track-13'},"
                          "{'piece':1,'rule':'bridge','place':'track-13'},"
                          "{'piece':2,'rule':'overshoots'}]");
    assert_forbidden(&table, "move-0", "full", "two or more pieces of one rival");
    assert_forbidden(&table, "pass", "no-passing", "Nobody passes in Ludo");
    assert_forbidden(&table, "move-3-3", "unknown-action", "not a Ludo action");
    table = AFTER(MODERN, AS_YELLOW("track-10"), AS_RED("home"), "roll-5");
    assert_forbidden(&table, "move-1", "at-home", "only with a 6");
}

TEST(a_rivals_stack_on_the_exit_keeps_a_piece_at_home_only_in_classic) {
    struct table table = AFTER(CLASSIC, AS_YELLOW("home"), AS_RED("track-1", "track-1"), "roll-6");
    assert_events(&table, "[{'type':'rolled','die':6},{'type':'count-lost','count':6,'barred':"
                          "[{'piece':0,'rule':'full','place':'track-1'}]},{'type':'rolls-again'}]");
    table = AFTER(MODERN, AS_YELLOW("home"), AS_RED("track-1", "track-1"), "roll-6 move-0");
    assert_state(&table, "{" PLAYERS(AS_YELLOW("track-1"), AS_RED("track-1", "track-1")) "}");
}

TEST(two_pieces_make_a_bridge_only_in_classic_and_on_the_track) {
    struct table table =
        AFTER(CLASSIC, AS_YELLOW("track-10", "track-13"), AS_RED("home"), "roll-3 move-0");
    assert_events(&table, "[{'type':'moved','piece':0,'from':'track-10','to':'track-13'},"
                          "{'type':'bridged','place':'track-13'}]");
    table = AFTER(MODERN, AS_YELLOW("track-10", "track-13"), AS_RED("home"), "roll-3 move-0");
    assert_int_equal(table.events.count, 1);
    table = AFTER(CLASSIC, AS_YELLOW("stair-1", "stair-4"), AS_RED("home"), "roll-3 move-0");
    assert_int_equal(table.events.count, 1);
}

TEST(a_capture_with_a_six_rolls_again_only_once) {
    struct table table =
        AFTER(MODERN, AS_YELLOW("track-10"), AS_RED("track-16"), "roll-6 move-0 roll-1 move-0");
    assert_state(&table, "{'turn':1}");
}

TEST(another_face_ends_the_run_of_sixes_though_the_turn_goes_on) {
    struct table table = AFTER(MODERN, AS_YELLOW("track-2", "stair-5"), AS_RED("home"),
                               "roll-6 move-0 roll-6 move-0 roll-1 move-1");
    assert_state(&table, "{'turn':0,'phase':'roll','sixes':0,'last_moved':1}");
    table_play(&table, "roll-6");
    assert_state(&table, "{'turn':0,'count':6,'sixes':1}");
}

TEST(the_fourth_piece_at_the_goal_wins) {
    struct table table = AFTER(MODERN, AS_YELLOW("goal", "goal", "goal", "track-51"),
                               AS_RED("home"), "roll-6 move-3");
    assert_int_equal(table_standing(&table).winners, SEAT(0));
}

TEST(greedy_and_the_expert_capture_a_last_piece_near_its_stair) {
    for (int classic = 0; classic < 2; classic++) {
        struct table table = AFTER(classic ? CLASSIC : MODERN, AS_YELLOW("track-20", "track-41"),
                                   AS_RED("track-24", "goal", "goal", "goal"), "roll-4");
        assert_chooses(&table, "greedy", "['move-0']");
        assert_chooses(&table, "expert", "['move-0']");
    }
}

TEST(bad_options_and_positions_are_refused) {
    static const struct refusal refusals[] = {
        {5, NULL, NULL, "/seats", "Ludo takes 2 to 4 seats"},
        {0, "{'pairs':true}", NULL, "/options/pairs", "not known here"},
        {0, NULL, POSITION(AS_YELLOW("track-53"), AS_RED("home"), ""),
         "/position/players/0/pieces/0", "\"track-52\", on \"stair-1\" to \"stair-5\""},
        {0, NULL, POSITION(AS_YELLOW("stair-6"), AS_RED("home"), ""),
         "/position/players/0/pieces/0", "\"stair-5\""},
        {0, NULL, POSITION(AS_YELLOW("track-52"), AS_RED("home"), ""),
         "/position/players/0/pieces/0", "turns onto its stair after track-51"},
        {0, NULL, POSITION(AS_YELLOW("track-3"), AS_RED("track-3"), ""),
         "/position/players/1/pieces/0", "Two colors share track-3"},
        {0, CLASSIC, POSITION(AS_YELLOW("track-9"), AS_RED("track-9"), ""),
         "/position/players/1/pieces/0", "Two colors share track-9"},
        {0, NULL, POSITION(AS_YELLOW("track-3"), AS_RED("home"), ",'phase':'move','count':10"),
         "/position/count", "a face, from 1 to 6"},
        {0, NULL,
         POSITION(AS_YELLOW("track-3"), AS_RED("home"), ",'phase':'move','count':2,'die':3"),
         "/position/count", "counts 3, not 2"},
        {0, NULL, POSITION(AS_YELLOW("home"), AS_RED("home"), ",'phase':'move','count':5"),
         "/position/count", "lost at once"},
        {0, CLASSIC, POSITION(AS_YELLOW("track-3"), AS_RED("home"), ",'last_moved':0"),
         "/position/last_moved", "first roll is still to come"},
    };
    assert_refusals("ludo", refusals, COUNT_OF(refusals));
}
