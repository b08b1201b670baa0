/* All Fives, beyond the cases of tests/data/fives.jsonl: its events, reasons, positions and CPUs.
 */
#include "table.h"

#include "engine/fives/cpu/doubts.h"

#define AT(hands, more) "{'turn':0,'hands':" hands "," more "}"
#define START(options, hands, more) table_from("fives", 0, options, AT(hands, more))
#define CROSS "'snake':[[2,6],[6,6],[6,3]]"
#define TWO "[[[6,5],[1,1]],[[4,4],[1,0]]]"

/* The rules. */

TEST(the_defaults_depend_on_the_seats) {
    static const char *const due[] = {"{'target':250,'tiles':9,'pairs':false,'spinner':true}",
                                      "{'target':200,'tiles':7,'pairs':false,'spinner':true}",
                                      "{'target':200,'tiles':5,'pairs':false,'spinner':true}"};
    static const char *const dealt[] = {"{'tile_counts':[9,9],'stock_count':10}",
                                        "{'tile_counts':[7,7,7],'stock_count':7}",
                                        "{'tile_counts':[5,5,5,5],'stock_count':8}"};
    for (int seats = 2; seats <= SEATS_MAX; seats++) {
        struct table table = table_from("fives", seats, NULL, NULL);
        assert_json(options_json(table.ruleset->setup->options, &table.state), due[seats - 2]);
        table_begin(&table, TEST_SEED);
        assert_state(&table, dealt[seats - 2]);
    }
}

TEST(a_score_and_a_play_on_offer_say_how_they_add_up) {
    struct table table = START(NULL, TWO, CROSS);
    assert_json(table_action_json(&table, "6-5-down"),
                "{'type':'play','tile':[6,5],'end':'down','count':10,'points':10}");
    table_play(&table, "6-5-down");
    assert_events(&table, "[{'type':'played','tile':[6,5],'end':'down'},"
                          "{'type':'earned','kind':'count','points':10,'terms':[2,3,5]}]");
}

TEST(a_lone_double_has_a_half_at_each_end_until_one_side_is_covered) {
    struct table table = START(NULL, "[[[4,4],[1,1]],[[4,2],[1,0]]]", "'snake':[]");
    table_play(&table, "4-4");
    assert_state(&table, "{'count':8,'terms':[4,4]}");
    table_play(&table, "4-2-head");
    assert_state(&table, "{'count':10,'terms':[2,8],'scores':[0,10],'plays':'oh'}");
}

TEST(a_pass_shows_that_a_seat_lacks_the_suits_of_the_arms_too) {
    struct table table = START(NULL, "[[[1,1]],[[6,0],[5,0]]]", CROSS ",'arms':{'up':[[6,4]]}");
    table_play(&table, "pass");
    assert_state(&table, "{'lacks':[[2,3,4,6],[]]}");
}

TEST(half_of_the_third_hand_is_rounded_up_from_two_and_a_half) {
    static const struct {
        const char *position, *scores;
    } blocks[] = {
        {AT("[[[2,0]],[[1,1]],[[4,0]]]", "'snake':[[6,3]]"), "{'scores':[0,0,0]}"},
        {AT("[[[2,0]],[[1,1]],[[5,0]]]", "'snake':[[6,3]]"), "{'scores':[5,5,0]}"},
        {AT("[[[5,5],[4,0]],[[2,0]],[[1,1]]]", "'snake':[[6,3]]"), "{'scores':[0,5,5]}"},
        {AT("[[[2,0]],[[5,5],[4,1]],[[1,1]]]", "'snake':[[6,3]]"), "{'scores':[10,0,10]}"},
    };
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        struct table table = table_from("fives", 0, NULL, blocks[i].position);
        table_play(&table, "pass pass pass");
        assert_state(&table, blocks[i].scores);
    }
}

TEST(a_shared_block_says_that_half_was_counted) {
    struct table table = START(NULL, "[[[2,0]],[[1,1]],[[5,0]]]", "'snake':[[6,3]]");
    table_play(&table, "pass pass pass");
    assert_events(&table, "[{'type':'passed'},{'type':'round-ended','winners':[0,1],'points':5,"
                          "'by':'block','pips':[2,2,5],'decided_by':'side','counted':'half'}]");
}

TEST(three_who_all_tie_score_nothing) {
    struct table table = START(NULL, "[[[4,0]],[[2,2]],[[2,0],[1,1]]]", "'snake':[[6,3]]");
    table_play(&table, "pass pass pass");
    assert_state(&table, "{'rounds':[{'winners':[],'points':0,'by':'block'}]}");
}

TEST(a_tile_that_goes_out_scores_the_hands_though_its_count_has_won) {
    struct table table = START(NULL, "[[[6,2]],[[4,4]]]", "'snake':[[6,3]],'scores':[245,0]");
    table_play(&table, "6-2-head");
    assert_state(&table, "{'phase':'over','scores':[260,0]}");
}

TEST(two_who_reach_the_target_level_leave_no_winner) {
    struct table table =
        START(NULL, "[[[4,1]],[[5,0]],[[5,5],[5,4]]]", "'snake':[[6,3]],'scores':[190,190,195]");
    table_play(&table, "pass pass pass");
    assert_int_equal(table_standing(&table).turn, NOBODY);
    assert_int_equal(table_standing(&table).winners, 0);
}

/* Reasons. */

TEST(a_refusal_names_the_arms) {
    struct table table = START(NULL, TWO, CROSS ",'arms':{'up':[[6,4]]}");
    assert_forbidden(&table, "6-5-up", "wrong-end", "upper arm, which is a 4: use \"6-5-down\"");
    assert_forbidden(&table, "6-5", "missing-end", "6-5-down");
    assert_forbidden(&table, "5-6-down", "higher-half-first", "6-5-down");
    assert_forbidden(&table, "1-1-up", "no-match", "the arms a 4 and a 6");
    assert_forbidden(&table, "4-4-up", "not-in-hand", "4-4");
    assert_forbidden(&table, "draw", "must-play", "draw");
    assert_forbidden(&table, "6-5-left", "unknown-action", "5-2-down");
}

TEST(an_arm_that_is_shut_is_the_wrong_end) {
    struct table table = START(NULL, TWO, "'snake':[[6,6],[6,3]]");
    assert_forbidden(&table, "6-5-up", "wrong-end", "both sides: use \"6-5-head\"");
    table = START(NULL, TWO, "'snake':[]");
    assert_forbidden(&table, "6-5-up", "opening-end", "\"6-5\"");
    table = START("{'spinner':false}", TWO, CROSS);
    assert_forbidden(&table, "6-5-up", "unknown-action", "5-2-tail\", \"pass");
    table = table_from("dominoes", 0, NULL, AT(TWO, "'snake':[[6,6]]"));
    assert_forbidden(&table, "6-5-up", "unknown-action", "not a dominoes action");
}

/* Positions. */

#define DOUBLES "'snake':[[2,6],[6,6],[6,3],[3,3],[3,0]]"

TEST(a_position_works_out_its_spinner_where_it_can) {
    struct table table = START(NULL, TWO, CROSS);
    assert_state(&table, "{'spinner':6,'ends':{'up':6,'down':6}}");
    table = START(NULL, TWO, DOUBLES ",'plays':'ohhht'");
    assert_state(&table, "{'spinner':3}");
    table = START(NULL, TWO, DOUBLES ",'arms':{'down':[[5,3],[2,5]]}");
    assert_state(&table, "{'spinner':3,'arms':{'up':[],'down':[[3,5],[5,2]]},'count':4}");
}

TEST(a_round_that_scored_every_pip_is_read_back) {
    json_t *rest = json_array();
    for (int tile = 1; tile < FIVES_TILES; tile++)
        json_array_append_new(rest,
                              json_pack("[ii]", tile_halves[tile].high, tile_halves[tile].low));
    json_t *position =
        json_pack("{s:[[[ii]]o], s:[], s:i}", "hands", 0, 0, rest, "snake", "turn", 0);
    struct table table = table_after(table_from_json("fives", 2, NULL, position), "0-0");
    json_t *state = table_state_json(&table);
    table = table_from_json("fives", 2, NULL, state);
    assert_state(&table, "{'scores':[170,0]}");
    json_decref(position);
    json_decref(state);
}

TEST(a_setup_that_breaks_the_rules_is_refused) {
    static const struct refusal refusals[] = {
        {3, "{'pairs':true}", NULL, "/seats", "4 seats"},
        {5, NULL, NULL, "/seats", "2 to 4"},
        {4, "{'tiles':9}", NULL, "/options/tiles", "28 tiles"},
        {2, "{'tiles':6}", NULL, "/options/tiles", "5, 7 or 9"},
        {2, "{'target':4}", NULL, "/options/target", "5 to 500"},
        {2, "{'rounds':2}", NULL, "/options/rounds", "rounds"},
        {0, NULL, AT(TWO, DOUBLES), "/position/spinner", "several doubles"},
        {0, NULL, AT(TWO, DOUBLES ",'arms':{'up':[[5,4]]}"), "/position/arms/up/0", "broken"},
        {0, NULL, AT(TWO, CROSS ",'spinner':3"), "/position/spinner", "no 3-3"},
        {0, "{'spinner':false}", AT(TWO, CROSS ",'spinner':6"), "/position/spinner", "false"},
        {0, "{'spinner':false}", AT(TWO, CROSS ",'arms':{'up':[[6,4]]}"), "/position/arms/up",
         "is false"},
        {0, NULL, AT(TWO, "'snake':[[6,6],[6,3]],'arms':{'down':[[6,4]]}"), "/position/arms/down",
         "both sides"},
        {0, NULL, AT(TWO, CROSS ",'arms':{'up':[[5,4]]}"), "/position/arms/up/0", "arm is broken"},
        {0, NULL, AT(TWO, CROSS ",'arms':{'up':[[6,5]]}"), "/position/arms/up/0", "twice"},
        {0, NULL, AT(TWO, CROSS ",'arms':{'up':[[6,4]],'down':[[6,4]]}"), "/position/arms/down/0",
         "twice"},
        {0, NULL, AT(TWO, CROSS ",'arms':{'left':[]}"), "/position/arms/left", "left"},
        {0, NULL, AT(TWO, CROSS ",'arms':[]"), "/position/arms", "object"},
        {0, NULL, AT(TWO, CROSS ",'ends':[2,3]"), "/position/ends", "each open end"},
        {0, NULL, AT(TWO, CROSS ",'ends':{'head':2,'tail':3}"), "/position/ends", "each open end"},
        {0, NULL, AT(TWO, CROSS ",'count':17"), "/position/count", "does not agree"},
        {0, NULL, AT(TWO, CROSS ",'terms':[3,2]"), "/position/terms", "does not agree"},
        {0, NULL, AT(TWO, CROSS ",'passes':1,'arms':{'up':[[6,4]]}"), "/position/passes", "fits"},
        {0, NULL, AT(TWO, CROSS ",'plays':'ohtu'"), "/position/plays", "1 \"u\" (up)"},
        {0, NULL, AT(TWO, CROSS ",'arms':{'up':[[6,4]]},'plays':'ohut'"), "/position/plays",
         "before it is open"},
        {0, NULL, AT(TWO, DOUBLES ",'spinner':3,'plays':'otttt'"), "/position/plays",
         "spinner is 6-6"},
        {0, NULL, AT(TWO, CROSS ",'rounds':[{'winners':[0],'points':7,'by':'domino'}]"),
         "/position/rounds/0/points", "multiple of 5"},
        {0, NULL, AT(TWO, CROSS ",'rounds':[{'winners':[0,1],'points':5,'by':'block'}]"),
         "/position/rounds/0/winners", "1"},
        {0, NULL,
         AT("[[[6,5]],[[4,4]],[[1,0]]]",
            CROSS ",'rounds':[{'winners':[0,1],'points':5,'by':'domino'}]"),
         "/position/rounds/0/winners", "1"},
        {0, NULL, AT(TWO, "'snake':[],'rounds':[{'winners':[1],'points':5,'by':'domino'}]"),
         "/position/turn", "winner of the last round"},
        {0, NULL, AT("[[[4,4]],[]]", CROSS ",'phase':'deal'"), "/position/rounds", "for 10 points"},
        {0, NULL, AT(TWO, CROSS ",'scores':[250,0]"), "/position/scores", "already won"},
        {0, NULL, AT(TWO, CROSS ",'phase':'over'"), "/position/phase", "do not end"},
        {0, NULL, AT(TWO, CROSS ",'opener':0"), "/position/opener", "opener"},
    };
    assert_refusals("fives", refusals, COUNT_OF(refusals));
}

/* The CPUs. */

TEST(greedy_takes_the_most_points_and_then_the_heaviest_tile) {
    struct table table = START(NULL, "[[[6,4],[6,0],[3,3],[6,5]],[[1,0]]]", CROSS);
    assert_chooses(&table, "greedy", "['6-5-up','6-5-down']");
    table = START(NULL, "[[[6,4],[2,1],[3,3]],[[1,0]]]", CROSS ",'arms':{'up':[[6,1]]}");
    assert_chooses(&table, "greedy", "['6-4-down']");
    table = START(NULL, "[[[6,4],[2,1],[3,3]],[[1,0]]]", CROSS);
    assert_chooses(&table, "greedy", "['6-4-up','6-4-down']");
}

TEST(the_expert_takes_a_count_that_wins_the_game) {
    struct table table =
        START(NULL, "[[[6,2],[3,3],[6,5]],[[4,4],[1,0]]]", "'snake':[[6,3]],'scores':[245,0]");
    double values[ACTIONS_MAX];
    assert_offer(&table, "['6-5-head','6-2-head','3-3-tail']");
    table_rank(&table, values);
    assert_float_equal(values[1], 100, 1e-9);
    assert_true(values[0] < values[1] && values[2] < values[1]);
}

TEST(the_expert_values_two_arms_that_are_alike_alike) {
    struct table table =
        START(NULL, "[[[6,4],[5,1],[4,2],[3,0]],[[4,4],[1,0],[5,5],[2,2]]]", CROSS);
    double values[ACTIONS_MAX];
    assert_offer(&table, "['6-4-up','6-4-down','4-2-head','3-0-tail']");
    table_rank(&table, values);
    assert_true(values[0] == values[1] && values[0] != values[2]);
}

TEST(the_expert_values_a_last_tile_by_its_count_and_the_hand_that_it_cannot_see) {
    struct table table = START(NULL, "[[[6,3]],[[4,4]]]", "'snake':[[3,2],[2,6]]");
    double values[ACTIONS_MAX];
    assert_offer(&table, "['6-3-head','6-3-tail']");
    table_rank(&table, values);
    assert_float_equal(values[0], values[1], 1e-9);
    assert_true(values[0] > 5 && values[0] < 7); /* an unseen tile rounds to 5.8 on average */
}

/* Seat 1 laid 3-1 for nothing, when 3-0 on that end would have made 5, and 5-2 on the other. */
TEST(a_seat_that_scored_nothing_is_doubted_to_hold_what_would_have) {
    struct table table = START(NULL, "[[[6,6]],[[4,4]]]", "'snake':[[5,3],[3,1]],'plays':'ot'");
    struct doubts doubts;
    doubts_recall((const struct fives *)&table.state, &doubts);
    assert_float_equal(doubts_weight(&doubts, (tile_set[SEATS_MAX]){0, TILE(tile_of(4, 4))}), 1,
                       1e-9);
    assert_float_equal(doubts_weight(&doubts, (tile_set[SEATS_MAX]){0, TILE(tile_of(3, 0))}), 0.1,
                       1e-9);
    assert_float_equal(doubts_weight(&doubts, (tile_set[SEATS_MAX]){0, TILE(tile_of(5, 2))}), 0.1,
                       1e-9);
}
