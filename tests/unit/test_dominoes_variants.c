/* The rules that partners, block and draw add to dominoes. */
#include "dominoes_table.h"

#define PARTNERS "{'variant':'partners'}"
#define PARTNERS_ALL "{'variant':'partners','scoring':'all'}"
#define BLOCK "{'variant':'block'}"
#define DRAW "{'variant':'draw'}"

/* Partners. */

TEST(partners_are_dealt_seven_each_and_double_six_opens_the_first_round) {
    struct table table = dealt(PARTNERS, 0);
    assert_state(&table, "{'tile_counts':[7,7,7,7],'turn':1,'opener':1}");
    assert_offer(&table, "['6-6']");
    assert_forbidden(&table, "5-0", "must-lead", "highest double opens the round with it");
    assert_int_equal(table_standing(&table).sides, 2);
}

TEST(partners_open_later_rounds_from_the_next_seat_with_any_tile) {
    struct table table = START(PARTNERS, "[[[6,2]],[[5,0]],[[1,0]],[[2,0]]]", SIX ",'opener':3");
    table_play(&table, "6-2-head deal");
    assert_state(&table, "{'turn':0,'opener':0,'lacks':[[],[],[],[]]}");
    json_t *offer = table_offer(&table);
    assert_int_equal(json_array_size(offer), 7);
    json_decref(offer);
    table = START(PARTNERS, "[[[5,2],[1,0]],[[6,6]],[[3,0]],[[2,0]]]",
                  "'snake':[],'rounds':[{'winners':[],'points':0,'by':'block'}]");
    assert_offer(&table, "['5-2','1-0']");
    assert_forbidden(&table, "5-2-head", "opening-end", "names no end: use \"5-2\"");
    assert_round(table, "5-2", "{'snake':[[5,2]],'ends':[5,2],'turn':1,'opener':0}");
}

TEST(going_out_wins_the_losers_pips_for_the_pair) {
    assert_round(START(PARTNERS, "[[[6,2]],[[2,0]],[[5,5]],[[1,0]]]", SIX), "6-2-head",
                 "{'scores':[3,0,3,0],'rounds':[{'winners':[0,2],'points':3,'by':'domino'}]}");
}

TEST(scoring_all_counts_the_winners_pips_too) {
    assert_round(START(PARTNERS_ALL, "[[[6,2]],[[2,0]],[[5,5]],[[1,0]]]", SIX), "6-2-head",
                 "{'scores':[13,0,13,0]}");
    assert_round(START(PARTNERS_ALL, "[[[0,0]],[[2,1]],[[5,5]],[[2,2]]]", SIX),
                 "pass pass pass pass", "{'scores':[0,17,0,17]}");
}

TEST(four_passes_block_and_the_lighter_pair_wins_not_the_lightest_hand) {
    struct table table = START(PARTNERS, "[[[0,0]],[[2,1]],[[5,5]],[[2,2]]]", SIX);
    table_play(&table, "pass pass pass");
    assert_state(&table, "{'phase':'play','passes':3}");
    assert_round(table, "pass",
                 "{'phase':'deal','turn':0,'rounds':[{'winners':[1,3],'points':10,'by':'block'}]}");
}

TEST(pairs_tied_in_a_block_score_nothing) {
    assert_round(START(PARTNERS_ALL, "[[[0,0]],[[2,1]],[[5,2]],[[2,2]]]", SIX),
                 "pass pass pass pass",
                 "{'scores':[0,0,0,0],'rounds':[{'winners':[],'points':0,'by':'block'}]}");
}

TEST(partners_win_the_tournament_together) {
    struct table table =
        START(PARTNERS, "[[[1,0]],[[6,2]],[[2,0]],[[5,5]]]", SIX ",'scores':[99,97,99,97]");
    table_play(&table, "pass 6-2-head");
    assert_int_equal(table_standing(&table).winners, SEAT(1) | SEAT(3));
}

/* Block. */

TEST(block_deals_seven_each_to_two_and_five_each_to_more) {
    static const char *const counts[] = {"{'tile_counts':[7,7]}", "{'tile_counts':[5,5,5]}",
                                         "{'tile_counts':[5,5,5,5]}"};
    for (int seats = 2; seats <= 4; seats++) {
        struct table block = dealt(BLOCK, seats), draw = dealt(DRAW, seats);
        assert_state(&block, counts[seats - 2]);
        assert_state(&draw, counts[seats - 2]);
    }
}

TEST(block_leaves_the_spare_tiles_out_of_play) {
    struct table table = dealt(BLOCK, 2);
    table_play(&table, "6-6 6-4-head 6-2-tail 4-4-head 4-3-head 3-2-head 2-2-head");
    assert_offer(&table, "['pass']");
    assert_forbidden(&table, "draw", "no-stock", "no stock");
}

TEST(the_highest_double_opens_before_any_heavier_tile) {
    struct table table = START(BLOCK, "[[[1,1],[0,0],[6,4]],[[6,5]]]", "'snake':[]");
    assert_offer(&table, "['1-1']");
    assert_forbidden(&table, "6-4", "must-lead", "highest double opens the round with it");
}

TEST(without_a_double_the_most_pips_open_and_then_the_higher_half) {
    struct table table = START(BLOCK, "[[[5,4],[6,2]],[[6,1]]]", "'snake':[]");
    assert_offer(&table, "['5-4']");
    table = START(DRAW, "[[[6,3],[1,0]],[[5,4]]]", "'snake':[],'stock':[[6,6]]");
    assert_offer(&table, "['6-3']");
    assert_forbidden(&table, "1-0", "must-lead", "No double was dealt");
}

/* The deal of state 3 gives 5-5 to seat 3, and leaves 6-6 out of play. */
TEST(every_round_of_block_opens_with_the_best_tile_dealt) {
    struct table table = START(BLOCK, "[[[1,0]],[[2,0]],[[3,0]],[[4,0]]]", SIX ",'passes':2");
    table_play(&table, "pass pass deal");
    assert_state(&table, "{'turn':3}");
    assert_offer(&table, "['5-5']");
}

TEST(going_out_scores_all_other_hands) {
    assert_round(START(BLOCK, "[[[6,2]],[[5,0]],[[2,1],[1,0]]]", SIX), "6-2-tail",
                 "{'scores':[9,0,0],'phase':'deal','turn':1}");
}

TEST(when_all_pass_the_lightest_hand_scores_the_others_less_its_own) {
    assert_round(START(BLOCK, "[[[5,5]],[[2,1]],[[4,0]]]", SIX), "pass pass pass",
                 "{'scores':[0,11,0],'rounds':[{'winners':[1],'points':11,'by':'block'}]}");
}

TEST(a_tie_for_lightest_scores_nothing_and_any_other_tie_does_not_matter) {
    assert_round(START(BLOCK, "[[[2,1]],[[5,5]],[[3,0]]]", SIX), "pass pass pass",
                 "{'rounds':[{'winners':[],'points':0,'by':'block'}]}");
    assert_round(START(BLOCK, "[[[2,1]],[[3,0]],[[1,0]]]", SIX), "pass pass pass",
                 "{'scores':[0,0,5]}");
}

TEST(a_tile_played_ends_the_run_of_passes) {
    assert_round(START(BLOCK, "[[[2,1]],[[3,0]],[[6,5],[1,0]]]", SIX), "pass pass 6-5-head pass",
                 "{'phase':'play','passes':1,'lacks':[[5,6],[6],[]]}");
}

TEST(two_of_three_tied_for_the_highest_score_is_a_draw) {
    struct table table = START("{'variant':'block','rounds':1}", "[[[6,2]],[[1,0]],[[2,0]]]",
                               SIX ",'scores':[0,1,3]");
    table_play(&table, "6-2-head");
    assert_state(&table, "{'phase':'over','scores':[3,1,3]}");
    assert_int_equal(table_standing(&table).winners, 0);
}

/* Draw. */

TEST(a_player_who_cannot_play_draws_one_tile_and_keeps_the_turn) {
    struct table table = START(DRAW, "[[[1,0]],[[2,0]]]", SIX ",'stock':[[5,3]]");
    assert_offer(&table, "['draw']");
    assert_json(table_action_json(&table, "draw"), "{'type':'draw'}");
    assert_forbidden(&table, "pass", "must-draw", "passes only when the stock is empty");
    table_play(&table, "draw");
    assert_events(&table, "[{'type':'drew','tile':[5,3]}]");
    assert_state(&table, "{'hands':[[[1,0],[5,3]],[[2,0]]],'stock':[],'stock_count':0,'turn':0,"
                         "'passes':0,'has_drawn':true,'lacks':[[6],[]]}");
}

TEST(drawing_stops_at_a_tile_that_fits_which_must_be_played) {
    struct table table = START(DRAW, "[[[1,0]],[[2,0]]]", SIX ",'stock':[[6,3],[6,4]]");
    table_play(&table, "draw");
    assert_state(&table, "{'turn':0,'stock_count':1}");
    assert_forbidden(&table, "draw", "must-play", "may not draw");
    assert_forbidden(&table, "pass", "must-play", "may not pass");
}

TEST(a_player_passes_only_when_the_stock_is_empty) {
    struct table table = START(DRAW, "[[[1,0]],[[2,0]]]", SIX ",'stock':[[5,3],[4,3]]");
    table_play(&table, "draw draw");
    assert_offer(&table, "['pass']");
    assert_forbidden(&table, "draw", "must-pass", "The stock is empty");
    assert_round(table, "pass pass", "{'rounds':[{'winners':[1],'points':14,'by':'block'}]}");
}

TEST(the_stock_counts_for_nobody) {
    assert_round(START(DRAW, "[[[6,0]],[[2,0]]]", SIX ",'stock':[[5,5]]"), "6-0-head",
                 "{'scores':[2,0]}");
}

TEST(a_drawn_tile_that_stays_in_hand_voids_older_lacks) {
    assert_round(START(DRAW, "[[[1,0]],[[2,0]]]", SIX ",'stock':[[5,3]],'lacks':[[5],[]]"),
                 "draw pass", "{'lacks':[[6],[]],'has_drawn':false}");
    assert_round(START(DRAW, "[[[1,0]],[[2,0]]]", SIX ",'stock':[[6,5]],'lacks':[[5],[]]"),
                 "draw 6-5-head", "{'lacks':[[5,6],[]],'has_drawn':false}");
}
