/* The house rules of dominoes: the tiles dealt, the set, the lead, the block and the bonuses. */
#include "dominoes_table.h"

#define PARTNERS(more) "{'variant':'partners'," more "}"
#define NINES PARTNERS("'set':9")
#define BONUSES PARTNERS("'capicua':25,'pass_bonus':30")

#define ALL_PASS "pass pass pass pass"

/* The deal. */

TEST(tiles_says_how_many_each_seat_is_dealt) {
    struct table table = dealt("{'variant':'draw','tiles':5}", 2);
    assert_state(&table, "{'tile_counts':[5,5],'stock_count':18}");
    table = dealt("{'variant':'draw','tiles':7}", 4);
    assert_state(&table, "{'tile_counts':[7,7,7,7],'stock_count':0}");
    table = dealt("{'variant':'block','tiles':7}", 3);
    assert_state(&table, "{'tile_counts':[7,7,7]}");
}

TEST(double_nine_deals_ten_each_and_the_best_tile_dealt_opens) {
    struct table table = dealt(NINES, 0);
    assert_state(&table, "{'tile_counts':[10,10,10,10]}");
    table = START(NINES, "[[[7,7],[9,8]],[[6,6]],[[1,0]],[[2,0]]]", "'snake':[]");
    assert_offer(&table, "['7-7']");
    assert_forbidden(&table, "9-8", "must-lead", "use \"7-7\"");
    assert_round(table, "7-7 pass", "{'lacks':[[],[7],[],[]]}");
}

TEST(only_the_tiles_of_the_set_have_ids) {
    struct table table = START(NINES, "[[[9,8]],[[6,5]],[[1,0]],[[2,0]]]", SIX);
    assert_forbidden(&table, "9-8-head", "no-match", "9-8 matches neither end");
    assert_forbidden(&table, "9-6-head", "not-in-hand", "9-6 is not in your hand");
    table = START("{'variant':'partners'}", "[[[5,4]],[[6,5]],[[1,0]],[[2,0]]]", SIX);
    assert_forbidden(&table, "7-6-head", "unknown-action", "not a dominoes action");
}

/* The block. Seat 3 is the last to pass, and so the closer. */

#define BLOCKED(rule, hands)                                                                       \
    START(PARTNERS("'lead':'winner','blocked':'" rule "'"), hands, SIX ",'opener':2")

TEST(by_player_the_lightest_hand_wins_for_its_pair) {
    assert_round(BLOCKED("player", "[[[1,0]],[[2,0]],[[5,5]],[[2,1]]]"), ALL_PASS,
                 "{'scores':[5,0,5,0]}");
    assert_round(BLOCKED("player", "[[[2,0]],[[3,0]],[[1,1]],[[2,1]]]"), ALL_PASS,
                 "{'scores':[6,0,6,0]}");
}

TEST(by_player_nobody_wins_if_both_pairs_have_a_lightest_hand) {
    assert_round(BLOCKED("player", "[[[2,0]],[[1,1]],[[5,5]],[[2,1]]]"), ALL_PASS,
                 "{'rounds':[{'winners':[],'points':0,'by':'block'}]}");
}

TEST(the_closer_is_weighed_against_the_next_seat_and_wins_a_tie) {
    assert_round(BLOCKED("closer", "[[[2,0]],[[0,0]],[[5,5]],[[2,1]]]"), ALL_PASS,
                 "{'scores':[3,0,3,0]}");
    assert_round(BLOCKED("closer", "[[[3,0]],[[5,5]],[[0,0]],[[2,1]]]"), ALL_PASS,
                 "{'scores':[0,3,0,3]}");
}

TEST(a_block_says_which_hands_decided_it) {
    struct table table =
        table_after(BLOCKED("player", "[[[3,0]],[[5,5]],[[2,0]],[[1,0]]]"), ALL_PASS);
    assert_events(
        &table, "[{'type':'passed'},{'type':'round-ended','winners':[1,3],'points':5,'by':'block',"
                "'pips':[3,10,2,1],'decided_by':'player','compared':[3,2],'counted':'losers'}]");
    table = table_after(BLOCKED("closer", "[[[2,0]],[[0,0]],[[5,5]],[[2,1]]]"), ALL_PASS);
    assert_events(
        &table, "[{'type':'passed'},{'type':'round-ended','winners':[0,2],'points':3,'by':'block',"
                "'pips':[2,0,10,3],'decided_by':'closer','compared':[3,0],'counted':'losers'}]");
}

TEST(a_final_state_reads_back_whoever_closed) {
    for (int turn = 0; turn < 2; turn++) {
        json_t *options = quoted_json(PARTNERS("'blocked':'closer','rounds':1"));
        json_t *position = quoted_json(POSITION("[[[3,0]],[[2,1]],[[0,0]],[[2,0]]]", SIX));
        json_object_set_new(position, "turn", json_integer(turn));
        struct table table = table_from_json("dominoes", 0, options, position);
        table_play(&table, ALL_PASS);
        json_t *state = table_state_json(&table);
        struct table copy = table_from_json("dominoes", 0, options, state);
        assert_int_equal(table_standing(&copy).winners, turn ? 5 : 10);
        json_decref(options);
        json_decref(position);
        json_decref(state);
    }
}

/* The lead. */

TEST(the_seat_that_went_out_leads_with_any_tile) {
    struct table table = BLOCKED("pair", "[[[1,0]],[[6,2]],[[2,0]],[[0,0]]]");
    table_play(&table, "pass 6-2-head deal");
    assert_state(&table, "{'turn':1,'opener':1}");
    json_t *offer = table_offer(&table);
    assert_int_equal(json_array_size(offer), 7);
    json_decref(offer);
}

TEST(after_a_block_the_lighter_hand_of_the_winners_leads_or_the_lower_seat) {
    assert_round(BLOCKED("pair", "[[[0,0]],[[2,1]],[[5,5]],[[2,0]]]"), ALL_PASS " deal",
                 "{'opener':3}");
    assert_round(BLOCKED("pair", "[[[0,0]],[[1,1]],[[5,5]],[[2,0]]]"), ALL_PASS " deal",
                 "{'opener':1}");
    assert_round(BLOCKED("closer", "[[[5,5]],[[1,0]],[[0,0]],[[2,0]]]"), ALL_PASS " deal",
                 "{'opener':1}");
}

TEST(after_a_round_that_nobody_won_the_same_seat_leads) {
    assert_round(BLOCKED("pair", "[[[0,0]],[[1,1]],[[2,2]],[[2,0]]]"), ALL_PASS " deal",
                 "{'opener':2,'turn':2}");
}

/* Bonuses. */

#define FIVE_AND_THREE "'snake':[[5,6],[6,3]]"
#define CAPICUA "{'type':'earned','kind':'capicua','points':25}"

TEST(a_capicua_is_earned_by_the_last_tile_and_scored_with_the_round) {
    struct table table = START(BONUSES, "[[[5,3]],[[1,0]],[[2,0]],[[2,1]]]", FIVE_AND_THREE);
    table_play(&table, "5-3-tail");
    assert_events(&table,
                  "[{'type':'played','tile':[5,3],'end':'tail'}," CAPICUA ",{'type':'round-ended',"
                  "'winners':[0,2],'points':4,'by':'domino','bonuses':[25,0,25,0],'capicua':25,"
                  "'pips':[0,1,2,3],'counted':'losers'}]");
    assert_state(&table, "{'scores':[29,0,29,0],'bonuses':[25,0,25,0]}");
    assert_round(table, "deal", "{'bonuses':[0,0,0,0],'scores':[29,0,29,0]}");
}

TEST(no_other_tile_is_a_capicua) {
    assert_round(START(BONUSES, "[[[5,3],[0,0]],[[1,0]],[[2,0]],[[2,1]]]", FIVE_AND_THREE),
                 "5-3-head", "{'bonuses':[0,0,0,0]}");
    assert_round(START(BONUSES, "[[[5,4]],[[1,0]],[[2,0]],[[2,1]]]", FIVE_AND_THREE), "5-4-head",
                 "{'scores':[4,0,4,0]}");
    assert_round(START(BONUSES, "[[[5,5]],[[1,0]],[[2,0]],[[2,1]]]", "'snake':[[5,6],[6,4],[4,5]]"),
                 "5-5-head", "{'scores':[4,0,4,0]}");
}

TEST(one_tile_can_earn_both_bonuses) {
    struct table table =
        START(BONUSES, "[[[5,3]],[[1,0]],[[2,0]],[[2,1]]]", FIVE_AND_THREE ",'passes':3");
    table_play(&table, "5-3-head");
    assert_events(&table,
                  "[{'type':'played','tile':[5,3],'end':'head'},"
                  "{'type':'earned','kind':'pass','points':30}," CAPICUA ",{'type':'round-ended',"
                  "'winners':[0,2],'points':4,'by':'domino','bonuses':[55,0,55,0],'capicua':25,"
                  "'pips':[0,1,2,3],'counted':'losers'}]");
}

TEST(the_second_tile_earns_after_one_pass_or_three_and_a_later_one_only_after_three) {
#define SECOND(more) START(BONUSES, "[[[6,3],[0,0]],[[1,0]],[[2,0]],[[2,1]]]", more)
    assert_round(SECOND(SIX), "6-3-tail", "{'bonuses':[0,0,0,0]}");
    assert_round(SECOND(SIX ",'passes':1"), "6-3-tail", "{'bonuses':[30,0,30,0]}");
    assert_round(SECOND(SIX ",'passes':2"), "6-3-tail", "{'bonuses':[0,0,0,0]}");
    assert_round(SECOND(SIX ",'passes':3"), "6-3-tail", "{'bonuses':[30,0,30,0]}");
    assert_round(SECOND("'snake':[[5,6],[6,6]],'passes':1"), "6-3-tail", "{'bonuses':[0,0,0,0]}");
}

TEST(a_bonus_ends_the_game_only_with_the_round_and_even_if_nobody_wins_it) {
    struct table table = START(BONUSES, "[[[6,3],[2,2]],[[1,1]],[[1,0]],[[2,1]]]",
                               SIX ",'passes':3,'scores':[90,0,90,0]");
    table_play(&table, "6-3-tail");
    assert_state(&table, "{'phase':'play','scores':[90,0,90,0]}");
    assert_round(table, ALL_PASS, "{'phase':'over','scores':[120,0,120,0],'bonuses':[30,0,30,0]}");
}

TEST(the_largest_rounds_are_kept_whole) {
#define LARGEST                                                                                    \
    "{'winners':[1,3],'points':495,'by':'domino','bonuses':[2000,2099,2000,2099],'capicua':99}"
    struct table table = START(PARTNERS("'set':9,'capicua':99,'pass_bonus':100,'rounds':2"),
                               "[[[6,3]],[[1,0]],[[2,0]],[[2,1]]]", SIX ",'rounds':[" LARGEST "]");
    assert_state(&table, "{'rounds':[" LARGEST "],'scores':[2000,2594,2000,2594]}");
}

TEST(a_past_round_says_if_it_had_a_capicua_unless_that_is_unknown) {
#define PAST(more)                                                                                 \
    "'rounds':[{'winners':[0,2],'points':4,'by':'domino','bonuses':[25,0,25,0]" more "}]"
#define AFTER(options, more)                                                                       \
    START(PARTNERS(options), "[[[6,3]],[[1,0]],[[2,0]],[[2,1]]]", SIX "," PAST(more))
#define ALIKE "'capicua':25,'pass_bonus':25"
    const struct {
        struct table table;
        const char *rounds;
    } cases[] = {
        {AFTER(ALIKE, ",'capicua':25"), "{" PAST(",'capicua':25") "}"},
        {AFTER(ALIKE, ",'capicua':0"), "{" PAST(",'capicua':0") "}"},
        {AFTER(ALIKE, ""), "{" PAST("") "}"},
        {AFTER("'capicua':25,'pass_bonus':30", ""), "{" PAST(",'capicua':25") "}"},
        {AFTER("'capicua':30,'pass_bonus':25", ""), "{" PAST(",'capicua':0") "}"},
        {AFTER("'pass_bonus':25", ""), "{" PAST(",'capicua':0") "}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) assert_state(&cases[i].table, cases[i].rounds);
}

/* Refusals. */

TEST(options_and_positions_that_contradict_the_house_rules_are_refused) {
#define FOUR(more) POSITION("[[[6,3]],[[1,0]],[[2,0]],[[2,1]]]", more)
#define WON(round) "'rounds':[{'winners':[1,3],'points':8," round "}]"
#define OUT(more) POSITION("[[[3,3]],[[1,0]],[[2,0]],[]]", FIVE_AND_THREE ",'phase':'deal'," more)
    static const struct refusal refusals[] = {
        {0, "{'tiles':7}", NULL, "/options/tiles", "only for the variant \"block\" or \"draw\""},
        {0, "{'variant':'draw','tiles':6}", NULL, "/options/tiles", "must be 5 or 7"},
        {0, "{'variant':'draw','set':9}", NULL, "/options/set",
         "only for the variant \"partners\""},
        {0, PARTNERS("'capicua':101"), NULL, "/options/capicua", "0 to 100"},
        {0, "{'variant':'block','tiles':5}",
         POSITION("[[[0,0],[1,0],[1,1],[2,0],[2,1],[2,2]],[[3,0]]]", SIX), "/position/hands/0",
         "at most 5"},
        {0, BONUSES, FOUR(SIX "," WON("'by':'domino','bonuses':[0,25,0,25],'capicua':20")),
         "/position/rounds/0/capicua", "that option's points"},
        {0, BONUSES, FOUR(SIX "," WON("'by':'block','bonuses':[0,25,0,25],'capicua':25")),
         "/position/rounds/0/capicua", "won by a domino"},
        {0, BONUSES, FOUR(SIX "," WON("'by':'domino','capicua':25")), "/position/rounds/0/capicua",
         "part of its"},
        {0, BONUSES, FOUR(SIX "," WON("'by':'domino','bonuses':[0,30,0,30],'capicua':25")),
         "/position/rounds/0/bonuses/1", "cannot have earned 30"},
        {0, PARTNERS("'set':6"), FOUR("'snake':[[7,6]]"), "/position/snake/0/0", "0 to 6"},
        {0, PARTNERS("'set':6"), FOUR(SIX ",'lacks':[[7],[],[],[]]"), "/position/lacks/0/0",
         "0 to 6"},
        {0, NINES, FOUR("'snake':[[6,10]]"), "/position/snake/0/1", "0 to 9"},
        {0, NINES, POSITION("[[[6,6]],[[7,7]],[[2,0]],[[2,1]]]", "'snake':[]"), "/position/turn",
         "seat 1 is on turn"},
        {0, PARTNERS("'lead':'winner'"), FOUR("'snake':[]," WON("'by':'block'")), "/position/turn",
         "a winner of the last round"},
        {0, PARTNERS("'blocked':'closer'"),
         FOUR(SIX ",'rounds':[{'winners':[],'points':0,'by':'block'}]"),
         "/position/rounds/0/winners", "every block is won"},
        {0, NINES, FOUR(SIX ",'bonuses':[0,0,0,0]"), "/position/bonuses", "bonuses"},
        {0, NINES, FOUR(SIX "," WON("'by':'block','bonuses':[0,0,0,0]")),
         "/position/rounds/0/bonuses", "bonuses"},
        {0, BONUSES, FOUR(SIX ",'bonuses':[30,0]"), "/position/bonuses", "4"},
        {0, BONUSES, FOUR(SIX ",'bonuses':[30,0,0,0]"), "/position/bonuses/2", "Partners share"},
        {0, BONUSES, FOUR(SIX ",'bonuses':[25,0,25,0]"), "/position/bonuses/0",
         "cannot have earned 25"},
        {0, BONUSES, FOUR(SIX ",'bonuses':[0,390,0,390]"), "/position/bonuses/1",
         "cannot have earned 390"},
        {0, BONUSES, FOUR("'snake':[],'bonuses':[30,0,30,0]," WON("'by':'block'")),
         "/position/bonuses/0", "cannot have earned"},
        {0, BONUSES, FOUR(SIX "," WON("'by':'block','bonuses':[0,25,0,25]")),
         "/position/rounds/0/bonuses/1", "cannot have earned"},
        {0, BONUSES, FOUR(SIX "," WON("'by':'domino','bonuses':[25,0,25,0]")),
         "/position/rounds/0/bonuses/0", "cannot have earned"},
        {0, BONUSES, FOUR(SIX ",'scores':[0,8,0,8]," WON("'by':'domino','bonuses':[0,25,0,25]")),
         "/position/scores/1", "won 33 points"},
        {0, BONUSES, OUT("'bonuses':[30,0,30,0]," WON("'by':'domino'")), "/position/bonuses",
         "those of the last"},
        {0, BONUSES, OUT(WON("'by':'domino','bonuses':[0,25,0,25]")), "/position/rounds",
         "its ends differ"},
    };
    assert_refusals("dominoes", refusals, COUNT_OF(refusals));
}

/* The expert. In each of these, `lacks` leaves one deal. */

#define KNOWN(options, own, more)                                                                  \
    START(options, "[" own ",[[1,1]],[[2,2]],[[0,0]]]",                                            \
          more ",'lacks':[[],[0,2,3,4,5,6],[0,1,3,4,5,6],[1,2,3,4,5,6]]")

static double best_value(struct table table) {
    double values[ACTIONS_MAX] = {0}, best = -1000;
    int count = table_rank(&table, values);
    for (int i = 0; i < count; i++) best = values[i] > best ? values[i] : best;
    return best;
}

TEST(the_expert_counts_bonuses_to_come_and_those_not_yet_scored) {
    assert_true(best_value(KNOWN(BONUSES, "[[5,3]]", FIVE_AND_THREE)) == 2 + 25);
    assert_true(best_value(KNOWN(BONUSES, "[[5,3]]", FIVE_AND_THREE ",'bonuses':[0,30,0,30]")) ==
                2 + 25 - 30);
}

/* The others must pass on the first tile, and the second then fits both ends. */
TEST(the_expert_foresees_both_bonuses) {
    assert_true(best_value(KNOWN(BONUSES, "[[5,4],[4,3]]", FIVE_AND_THREE)) == 2 + 30 + 25);
}

/* Seat 0 closes with 1 pip, against seat 1's 2; but its pair has 5 against 2. */
TEST(the_expert_weighs_a_block_by_the_rule_of_the_table) {
    assert_true(best_value(KNOWN(PARTNERS("'blocked':'pair'"), "[[6,5],[1,0]]", SIX)) == -5);
    assert_true(best_value(KNOWN(PARTNERS("'blocked':'closer'"), "[[6,5],[1,0]]", SIX)) == 2);
}
