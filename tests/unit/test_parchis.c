/* The rules of parchís, with their events and reasons. tests/data/rules.jsonl has more cases. */
#include "race_players.h"
#include "table.h"

#define START(first, second)                                                                       \
    table_from("parchis", 0, "{'dice':'manual'}", "{" PLAYERS(first, second) ",'turn':0}")
#define AFTER(first, second, ids) table_after(START(first, second), ids)

TEST(all_pieces_start_at_home) {
    struct table table = table_from("parchis", 0, "{'dice':'manual'}", NULL);
    table_begin(&table, TEST_SEED);
    assert_json(
        table_state_json(&table),
        "{" PLAYERS(AS_YELLOW("home"), AS_RED("home")) ",'turn':0,'phase':'roll','die':null,'count'"
                                                       ":null,'sixes':0,'last_moved':null}");
}

TEST(the_die_is_rolled_once_and_before_moving) {
    struct table table = START(AS_YELLOW("track-10"), AS_RED("home"));
    assert_forbidden(&table, "move-0", "must-roll", "must be rolled before");
    table_play(&table, "roll-4");
    assert_events(&table, "[{'type':'rolled','die':4}]");
    assert_state(&table, "{'phase':'move','die':4,'count':4}");
    assert_forbidden(&table, "roll-2", "must-move", "count of 4 must be moved");
}

TEST(only_manual_dice_are_reported) {
    struct table table = START(AS_YELLOW("home"), AS_RED("home"));
    assert_offer(&table, "['roll-1','roll-2','roll-3','roll-4','roll-5','roll-6']");
    assert_json(table_action_json(&table, "roll-2"), "{'type':'roll','die':2}");
    assert_forbidden(&table, "roll", "manual-dice", "manual dice");
    assert_forbidden(&table, "roll-7", "manual-dice", "\"roll-1\" to \"roll-6\"");
    table = table_from("parchis", 0, NULL, NULL);
    assert_json(table_action_json(&table, "roll"), "{'type':'roll'}");
    assert_forbidden(&table, "roll-6", "server-dice", "The server rolls");
}

TEST(a_piece_at_home_or_goal_does_not_move) {
    struct table table = AFTER(AS_YELLOW("track-10", "goal"), AS_RED("home"), "roll-4");
    assert_forbidden(&table, "move-1", "at-goal", "at the goal");
    assert_forbidden(&table, "move-2", "at-home", "enters only with a 5");
    assert_forbidden(&table, "move-4", "unknown-action", "no piece 4");
    assert_forbidden(&table, "jump", "unknown-action", "\"jump\" is not a parchís action");
}

TEST(a_move_passes_no_bridge_and_ends_on_no_full_square) {
    struct table table = AFTER(AS_YELLOW("track-10", "track-9", "track-30", "stair-6"),
                               AS_RED("track-12", "track-12"), "roll-3");
    assert_offer(&table, "['move-2']");
    assert_forbidden(&table, "move-0", "bridge", "bridge on track-12");
    assert_forbidden(&table, "move-1", "full", "track-12, which is full");
    assert_forbidden(&table, "move-3", "overshoots", "overshoot the goal: it needs exactly 2");
}

TEST(a_rivals_stair_is_in_nobodys_way) {
    struct table table =
        AFTER(AS_YELLOW("track-33", "stair-1"), AS_RED("stair-2", "stair-2"), "roll-4");
    assert_offer(&table, "['move-0','move-1']");
}

TEST(two_pieces_of_a_color_make_a_bridge) {
    struct table table = AFTER(AS_YELLOW("track-10", "track-13"), AS_RED("home"), "roll-3 move-0");
    assert_events(&table, "[{'type':'moved','piece':0,'from':'track-10','to':'track-13'},"
                          "{'type':'bridged','place':'track-13'}]");
}

TEST(a_five_must_enter) {
    struct table table = AFTER(AS_YELLOW("track-10"), AS_RED("track-5"), "roll-5");
    assert_forbidden(&table, "move-0", "must-enter", "A 5 must enter");
    assert_json(table_action_json(&table, "move-1"),
                "{'type':'move','piece':1,'from':'home','to':'track-5','captures':null}");
}

TEST(a_six_must_open_a_bridge) {
    struct table table =
        AFTER(AS_YELLOW("stair-1", "stair-1", "track-30"), AS_RED("home"), "roll-6");
    assert_offer(&table, "['move-0']");
    assert_forbidden(&table, "move-2", "must-open", "must open one of your bridges");
}

TEST(only_the_lowest_piece_in_a_place_is_offered) {
    struct table table =
        AFTER(AS_YELLOW("track-30", "track-10", "track-10"), AS_RED("home"), "roll-1");
    assert_offer(&table, "['move-0','move-1']");
    assert_forbidden(&table, "move-2", "same-place", "use \"move-1\"");
}

TEST(a_capture_earns_twenty) {
    struct table table = AFTER(AS_YELLOW("track-10"), AS_RED("home", "track-14"), "roll-4");
    assert_json(table_action_json(&table, "move-0"),
                "{'type':'move','piece':0,'from':'track-10','to':'track-14',"
                "'captures':{'seat':1,'piece':1}}");
    table_play(&table, "move-0");
    assert_events(
        &table,
        "[{'type':'moved','piece':0,'from':'track-10','to':'track-14'},"
        "{'type':'captured','seat':1,'piece':1,'from':'track-14'},{'type':'bonus','count':20}]");
}

TEST(a_capture_is_not_confused_by_a_rival_on_its_stair) {
    struct table table = AFTER(AS_YELLOW("track-33"), AS_RED("stair-1"), "roll-2 move-0");
    assert_state(&table, "{" PLAYERS(AS_YELLOW("track-35"), AS_RED("stair-1")) ",'turn':1}");
}

TEST(a_bonus_is_compulsory_and_may_use_any_piece) {
    struct table table = AFTER(AS_YELLOW("stair-7", "track-40", "track-10", "track-10"),
                               AS_RED("home"), "roll-1 move-0");
    assert_offer(&table, "['move-1','move-2']");
    assert_forbidden(&table, "pass", "no-passing", "Nobody passes");
}

TEST(a_count_with_no_move_is_lost_and_a_six_still_rolls_again) {
    struct table table = AFTER(AS_YELLOW("stair-2"), AS_RED("home"), "roll-6 move-0");
    assert_events(&table,
                  "[{'type':'moved','piece':0,'from':'stair-2','to':'goal'},"
                  "{'type':'bonus','count':10},"
                  "{'type':'count-lost','count':10,'barred':[{'piece':1,'rule':'at-home'}]},"
                  "{'type':'rolls-again'}]");
    assert_state(&table, "{'turn':0,'phase':'roll','count':null,'sixes':1,'last_moved':0}");
}

TEST(another_face_ends_the_run_of_sixes) {
    struct table table = AFTER(AS_YELLOW("track-10"), AS_RED("home"), "roll-6 move-0 roll-2");
    assert_state(&table, "{'sixes':0,'last_moved':0}");
    table_play(&table, "move-0");
    assert_state(&table, "{'turn':1,'die':2,'last_moved':null}");
}

TEST(a_third_six_sends_home_the_piece_that_moved_the_bonus) {
    struct table table = AFTER(AS_YELLOW("track-7", "track-30"), AS_RED("track-19"),
                               "roll-6 move-0 roll-6 move-0 move-1 roll-6");
    assert_events(&table, "[{'type':'rolled','die':6},{'type':'third-six'},"
                          "{'type':'sent-home','piece':1,'from':'track-50'}]");
    assert_state(&table, "{" PLAYERS(AS_YELLOW("track-19"), AS_RED("home")) ",'turn':1}");
}

TEST(a_third_six_spares_a_piece_moved_in_an_earlier_turn) {
    struct table table = AFTER(AS_YELLOW("track-10"), AS_RED("track-13", "track-13", "track-40"),
                               "roll-1 move-0 roll-1 move-2 roll-6 roll-6 roll-6");
    assert_events(&table, "[{'type':'rolled','die':6},{'type':'third-six'}]");
}

TEST(the_fourth_piece_at_goal_ends_the_game_even_after_a_six) {
    struct table table =
        AFTER(AS_YELLOW("home"), AS_RED("goal", "goal", "goal", "stair-1"), "roll-1 roll-6 move-3");
    assert_events(&table, "[{'type':'moved','piece':3,'from':'stair-1','to':'goal'}]");
    assert_state(&table, "{'turn':null,'phase':'over','count':null}");
    assert_int_equal(table_standing(&table).winners, SEAT(1));
    assert_forbidden(&table, "roll-1", "game-over", "game is over");
}

TEST(random_takes_any_move) {
    struct table table =
        AFTER(AS_YELLOW("track-10", "track-20", "track-30"), AS_RED("track-13"), "roll-3");
    assert_chooses(&table, "random", "['move-0','move-1','move-2']");
}

TEST(greedy_prefers_a_capture_to_the_goal) {
    struct table table = AFTER(AS_YELLOW("track-10", "stair-5"), AS_RED("track-13"), "roll-3");
    assert_chooses(&table, "greedy", "['move-0']");
}

TEST(greedy_prefers_the_goal_from_the_track_to_a_capture) {
    struct table table =
        table_from("parchis", 0, NULL,
                   "{" PLAYERS(AS_YELLOW("track-10", "track-66", "goal"),
                               AS_RED("track-20")) ",'turn':0,'phase':'move','count':10}");
    assert_chooses(&table, "greedy", "['move-1']");
}

TEST(greedy_prefers_the_goal_then_shelter_then_the_leading_piece) {
    struct table table = AFTER(AS_YELLOW("track-67", "stair-5"), AS_RED("home"), "roll-3");
    assert_chooses(&table, "greedy", "['move-1']");
    table = AFTER(AS_YELLOW("track-67", "stair-3"), AS_RED("home"), "roll-3");
    assert_chooses(&table, "greedy", "['move-0']");
    table = AFTER(AS_YELLOW("track-9", "stair-3"), AS_RED("home"), "roll-3");
    assert_chooses(&table, "greedy", "['move-0']");
    table = AFTER(AS_RED("track-61", "track-1"), AS_YELLOW("home"), "roll-1");
    assert_chooses(&table, "greedy", "['move-1']");
}
