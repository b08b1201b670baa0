/* The rules that pieces_out, bridges and exit_capture add to parchís. */
#include "race_players.h"
#include "table.h"

#define SAFE_SQUARES "{'dice':'manual','bridges':'safe-squares'}"
#define EXIT_CAPTURE "{'dice':'manual','exit_capture':true}"

#define POSITION(first, second, more) "{" PLAYERS(first, second) ",'turn':0" more "}"
#define START(options, first, second) table_from("parchis", 0, options, POSITION(first, second, ""))

static struct table begun(const char *options) {
    struct table table = table_from("parchis", 0, options, NULL);
    table_begin(&table, TEST_SEED);
    return table;
}

static void assert_entry_captures(struct table table, const char *id, const char *victim) {
    json_t *action = table_action_json(&table, id);
    assert_json(json_incref(json_object_get(action, "captures")), victim);
    json_decref(action);
}

TEST(pieces_out_start_on_the_exit) {
    struct table table = begun("{'pieces_out':1}");
    assert_state(&table, "{" PLAYERS(AS_YELLOW("track-5"), AS_RED("track-39")) "}");
    table = begun("{'pieces_out':2}");
    assert_state(&table,
                 "{" PLAYERS(AS_YELLOW("track-5", "track-5"), AS_RED("track-39", "track-39")) "}");
}

TEST(two_pieces_out_fill_the_exit_even_with_exit_capture) {
    struct table table = begun("{'dice':'manual','pieces_out':2,'exit_capture':true}");
    table_play(&table, "roll-5");
    assert_offer(&table, "['move-0']");
    assert_forbidden(&table, "move-2", "full", "track-5, which is full");
}

TEST(pieces_out_leaves_a_position_as_it_is) {
    struct table table = START("{'pieces_out':2}", AS_YELLOW("home"), AS_RED("track-40"));
    assert_state(&table, "{" PLAYERS(AS_YELLOW("home"), AS_RED("track-40")) "}");
}

TEST(with_safe_squares_an_ordinary_pair_can_be_passed_but_fills_its_square) {
    struct table table = table_after(
        START(SAFE_SQUARES, AS_YELLOW("track-13", "track-11"), AS_RED("track-14", "track-14")),
        "roll-3");
    assert_offer(&table, "['move-0']");
    assert_forbidden(&table, "move-1", "full", "track-14, which is full");
}

TEST(with_safe_squares_a_pair_on_a_safe_square_or_the_stair_is_a_bridge) {
    struct table table =
        table_after(START(SAFE_SQUARES, AS_YELLOW("track-10", "track-68", "stair-2", "stair-2"),
                          AS_RED("track-12", "track-12")),
                    "roll-3");
    assert_forbidden(&table, "move-0", "bridge", "bridge on track-12");
    assert_forbidden(&table, "move-1", "bridge", "bridge on stair-2");
}

TEST(with_safe_squares_a_six_need_not_open_an_ordinary_pair) {
    struct table table = table_after(
        START(SAFE_SQUARES, AS_YELLOW("track-13", "track-13", "track-30"), AS_RED("home")),
        "roll-6");
    assert_offer(&table, "['move-0','move-2']");
    table = table_after(
        START(SAFE_SQUARES, AS_YELLOW("track-12", "track-12", "track-30"), AS_RED("home")),
        "roll-6");
    assert_offer(&table, "['move-0']");
}

TEST(with_safe_squares_only_a_real_bridge_is_told) {
    struct table start =
        START(SAFE_SQUARES, AS_YELLOW("track-10", "track-12", "track-13"), AS_RED("home"));
    struct table table = table_after(start, "roll-3 move-0");
    assert_events(&table, "[{'type':'moved','piece':0,'from':'track-10','to':'track-13'}]");
    table = table_after(start, "roll-2 move-0");
    assert_events(&table, "[{'type':'moved','piece':0,'from':'track-10','to':'track-12'},"
                          "{'type':'bridged','place':'track-12'}]");
}

TEST(exit_capture_is_compulsory_and_earns_twenty) {
    struct table table = table_after(
        START(EXIT_CAPTURE, AS_YELLOW("track-10"), AS_RED("track-5", "track-5")), "roll-5");
    assert_offer(&table, "['move-1']");
    assert_forbidden(&table, "move-0", "must-enter", "has room or holds a rival");
    table_play(&table, "move-1");
    assert_events(&table, "[{'type':'moved','piece':1,'from':'home','to':'track-5'},"
                          "{'type':'captured','seat':1,'piece':1,'from':'track-5'},"
                          "{'type':'bonus','count':20}]");
    assert_state(&table, "{'count':20,'last_arrivals':[{'seat':0,'piece':1},null]}");
}

TEST(exit_capture_takes_the_rival_that_arrived_last) {
    struct table table =
        table_after(START(EXIT_CAPTURE, AS_YELLOW("home"), AS_RED("track-3", "track-5")),
                    "roll-1 roll-2 move-0 roll-5");
    assert_entry_captures(table, "move-0", "{'seat':1,'piece':0}");
    table = table_after(START(EXIT_CAPTURE, AS_YELLOW("home"), AS_RED("track-5", "track-3")),
                        "roll-1 roll-2 move-1 roll-5");
    assert_entry_captures(table, "move-0", "{'seat':1,'piece':1}");
    table = table_from("parchis", 0, EXIT_CAPTURE,
                       "{'turn':1,'players':[" AS_YELLOW("home") "," PLAYER(
                           "green", "track-4") "," AS_RED("track-5") "]}");
    assert_entry_captures(table_after(table, "roll-1 move-0 roll-5"), "move-0",
                          "{'seat':1,'piece':0}");
}

TEST(exit_capture_takes_the_rival_and_never_your_own_piece) {
    struct table table =
        table_after(START(EXIT_CAPTURE, AS_YELLOW("home"), AS_RED("track-5", "track-40")),
                    "roll-5 move-0 roll-1 move-1 roll-5 move-1");
    assert_events(&table, "[{'type':'moved','piece':1,'from':'home','to':'track-5'},"
                          "{'type':'captured','seat':1,'piece':0,'from':'track-5'},"
                          "{'type':'bridged','place':'track-5'},{'type':'bonus','count':20}]");
}

TEST(exit_capture_spares_a_lone_rival) {
    struct table table =
        table_after(START(EXIT_CAPTURE, AS_YELLOW("home"), AS_RED("track-5")), "roll-5");
    assert_entry_captures(table, "move-0", "null");
}

TEST(exit_capture_is_only_for_entering) {
    struct table table = START(EXIT_CAPTURE, AS_YELLOW("track-36", "track-39"), AS_RED("track-39"));
    table_play(&table, "roll-3");
    assert_forbidden(&table, "move-0", "full", "track-39, which is full");
}

TEST(a_position_says_who_arrived_last_or_lists_that_piece_last) {
    struct table table = START(EXIT_CAPTURE, AS_YELLOW("home"), AS_RED("track-5", "track-5"));
    assert_state(&table, "{'last_arrivals':[{'seat':1,'piece':1},null]}");
    table = table_from("parchis", 0, EXIT_CAPTURE,
                       POSITION(AS_YELLOW("home"), AS_RED("track-5", "track-5"),
                                ",'last_arrivals':[{'seat':1,'piece':0},null]"));
    assert_entry_captures(table_after(table, "roll-5"), "move-0", "{'seat':1,'piece':0}");
}

#define ARRIVALS(list) POSITION(AS_YELLOW("track-5"), AS_RED("track-5"), ",'last_arrivals':" list)

TEST(bad_options_and_arrivals_are_refused) {
    static const struct refusal refusals[] = {
        {0, "{'pieces_out':3}", NULL, "/options/pieces_out", "0 to 2"},
        {0, "{'bridges':'safe'}", NULL, "/options/bridges", "\"safe-squares\""},
        {0, "{'exit_capture':1}", NULL, "/options/exit_capture", "true or false"},
        {0, NULL, ARRIVALS("[null,null]"), "/position/last_arrivals", "not known"},
        {0, EXIT_CAPTURE, ARRIVALS("[null]"), "/position/last_arrivals", "2 items"},
        {0, EXIT_CAPTURE, ARRIVALS("[1,null]"), "/position/last_arrivals/0", "object"},
        {0, EXIT_CAPTURE, ARRIVALS("[{'seat':1},null]"), "/position/last_arrivals/0/piece",
         "required"},
        {0, EXIT_CAPTURE, ARRIVALS("[{'seat':2,'piece':0},null]"), "/position/last_arrivals/0/seat",
         "0 to 1"},
        {0, EXIT_CAPTURE, ARRIVALS("[null,{'seat':1,'piece':0}]"), "/position/last_arrivals/1",
         "not on the exit of seat 1"},
    };
    assert_refusals("parchis", refusals, COUNT_OF(refusals));
}
