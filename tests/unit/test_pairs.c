/* What parchís in pairs adds, beyond the cases in tests/data/rules.jsonl. */
#include "race_players.h"
#include "table.h"

#include <math.h>

#define PAIRS "{'dice':'manual','pairs':true}"
#define FOUR(yellow, blue, red, more)                                                              \
    "{'players':[" yellow "," blue "," red "," PLAYER("green", "home") "]" more "}"
#define START(yellow, blue, red)                                                                   \
    table_from("parchis", 0, PAIRS, FOUR(yellow, blue, red, ",'turn':0"))

TEST(pairs_take_four_seats_on_two_sides) {
    struct standing standing =
        table_standing((struct table[]){table_from("parchis", 0, PAIRS, NULL)});
    assert_int_equal(standing.seats, 4);
    assert_int_equal(standing.sides, 2);
}

TEST(moves_and_events_name_the_owner) {
    struct table table = table_after(
        START(AS_YELLOW(ALL_IN), AS_BLUE("track-48"), AS_RED("track-45", "stair-6")), "roll-3");
    assert_json(table_action_json(&table, "move-0"),
                "{'type':'move','piece':0,'owner':2,'from':'track-45','to':'track-48',"
                "'captures':{'seat':1,'piece':0}}");
    assert_barred(&table, "[{'piece':1,'owner':2,'rule':'overshoots'},"
                          "{'piece':2,'owner':2,'rule':'at-home'}]");
    assert_forbidden(&table, "move-1", "overshoots", "it needs exactly 2");
    table_play(&table, "move-0");
    assert_events(&table, "[{'type':'moved','piece':0,'owner':2,'from':'track-45','to':'track-48'},"
                          "{'type':'captured','seat':1,'piece':0,'owner':1,'from':'track-48'},"
                          "{'type':'bonus','count':20}]");
    assert_state(&table, "{'turn':0,'count':20,'last_moved':0}");
}

TEST(the_fourth_piece_clears_last_moved) {
    struct table table = START(AS_YELLOW("goal", "goal", "goal", "stair-1"), AS_BLUE("home"),
                               AS_RED("home", "home", "home", "stair-1"));
    table_play(&table, "roll-6 move-3");
    assert_state(&table, "{'turn':0,'phase':'roll','sixes':1,'last_moved':null}");
    assert_events(&table, "[{'type':'moved','piece':3,'owner':0,'from':'stair-1','to':'goal'},"
                          "{'type':'bonus','count':10},{'type':'count-lost','count':10,'barred':["
                          "{'piece':0,'owner':2,'rule':'at-home'},"
                          "{'piece':3,'owner':2,'rule':'overshoots'}]},{'type':'rolls-again'}]");
}

TEST(a_finished_player_must_open_the_partners_bridge) {
    struct table table = table_after(
        START(AS_YELLOW(ALL_IN), AS_BLUE("home"), AS_RED("track-60", "track-45", "track-45")),
        "roll-6");
    assert_offer(&table, "['move-1']");
    assert_forbidden(&table, "move-0", "must-open", "must open");
}

TEST(a_partners_bridge_stops_its_partner) {
    struct table table = table_after(
        START(AS_YELLOW("track-10", "track-20"), AS_BLUE("home"), AS_RED("track-11", "track-11")),
        "roll-3");
    assert_forbidden(&table, "move-0", "bridge", "track-11");
}

TEST(a_finished_player_enters_by_capturing_on_the_partners_exit) {
    struct table table =
        table_from("parchis", 0, "{'dice':'manual','pairs':true,'exit_capture':true}",
                   FOUR(AS_YELLOW(ALL_IN), AS_BLUE("track-39"), AS_RED("track-39"), ",'turn':0"));
    table_play(&table, "roll-5 move-1");
    assert_state(&table, "{'count':20,'last_arrivals':[null,null,{'seat':2,'piece':1},null]}");
}

TEST(either_partner_may_bring_in_the_eighth_piece) {
    struct table table = table_from("parchis", 0, PAIRS,
                                    FOUR(AS_YELLOW(ALL_IN), AS_BLUE("home"),
                                         AS_RED("goal", "goal", "goal", "stair-7"), ",'turn':2"));
    table_play(&table, "roll-1 move-3");
    assert_int_equal(table_standing(&table).winners, SEAT(0) | SEAT(2));
}

TEST(greedy_and_the_expert_spare_a_partner_near_its_stair) {
    struct table table = table_after(
        START(AS_YELLOW("track-30", "track-6"), AS_BLUE("home"), AS_RED("track-33")), "roll-3");
    assert_chooses(&table, "greedy", "['move-1']");
    assert_chooses(&table, "expert", "['move-1']");
}

TEST(partners_share_their_chance_of_winning) {
    struct table table = START(AS_YELLOW("track-30"), AS_BLUE("track-25"),
                               AS_RED("goal", "goal", "goal", "stair-2"));
    struct appraisal appraisal = table.ruleset->cpu->appraise(&table.state);
    assert_true(appraisal.chances[0] == appraisal.chances[2] && appraisal.chances[0] > 0.7);
    assert_true(fabs(appraisal.chances[0] + appraisal.chances[3] - 1) < 1e-5);
}

TEST(bad_pairs_are_refused) {
    static const struct refusal refusals[] = {
        {3, PAIRS, NULL, "/seats", "takes 4 seats, not 3"},
        {0, "{'pairs':true,'colors':['yellow','red']}", NULL, "/options/colors",
         "4 players, not 2"},
        {0, "{'pairs':true,'colors':['yellow','red','blue','green']}", NULL, "/options/colors",
         "Partners sit opposite"},
        {0, PAIRS, "{" PLAYERS(AS_YELLOW("home"), AS_RED("home")) ",'turn':0}", "/position/players",
         "4 players, not 2"},
        {0, PAIRS, FOUR(AS_YELLOW("home"), AS_RED("home"), AS_BLUE("home"), ",'turn':0"),
         "/position/players", "Partners sit opposite"},
        {0, PAIRS, FOUR(AS_YELLOW(ALL_IN), AS_BLUE("home"), AS_RED(ALL_IN), ",'turn':1"),
         "/position/players", "yellow's pair has 8 pieces at the goal"},
        {0, PAIRS, FOUR(AS_YELLOW(ALL_IN), AS_BLUE("home"), AS_RED("home"), ",'phase':'over'"),
         "/position/phase", "nobody has 8 pieces"},
        {0, PAIRS,
         FOUR(AS_YELLOW(ALL_IN), AS_BLUE("home"), AS_RED("home"),
              ",'turn':0,'sixes':1,'last_moved':0"),
         "/position/last_moved", "is at home"},
    };
    assert_refusals("parchis", refusals, COUNT_OF(refusals));
}
