/* What two dice add to parchís, beyond the cases in tests/data/rules.jsonl. */
#include "race_players.h"
#include "table.h"

#define TWO_DICE "{'dice':'manual','dice_count':2}"
#define POSITION(first, second, more) "{" PLAYERS(first, second) ",'turn':0" more "}"
#define START(first, second) table_from("parchis", 0, TWO_DICE, POSITION(first, second, ""))
#define AFTER(first, second, ids) table_after(START(first, second), ids)
#define WITH(more) POSITION(AS_YELLOW("track-10"), AS_RED("home"), more)

TEST(the_state_has_the_dice_and_the_faces_left) {
    struct table table = START(AS_YELLOW("track-10"), AS_RED("home"));
    assert_state(&table, "{'die':null,'dice':null,'counts':[],'count':null}");
    assert_json(table_action_json(&table, "roll-6-3"), "{'type':'roll','dice':[6,3]}");
    table_play(&table, "roll-6-3");
    assert_events(&table, "[{'type':'rolled','dice':[6,3]}]");
    assert_state(&table, "{'die':null,'dice':[6,3],'counts':[6,3],'count':null,'phase':'move'}");
    assert_json(
        table_action_json(&table, "move-0-6"),
        "{'type':'move','piece':0,'count':6,'from':'track-10','to':'track-16','captures':null}");
    table_play(&table, "move-0-6");
    assert_state(&table, "{'dice':[6,3],'counts':[3],'last_moved':0}");
}

TEST(a_piece_is_barred_for_each_face) {
    struct table table =
        AFTER(AS_YELLOW("track-10", "stair-5"), AS_RED("track-14", "track-14"), "roll-6-2");
    assert_barred(&table, "[{'piece':0,'count':6,'rule':'bridge','place':'track-14'},"
                          "{'piece':1,'count':6,'rule':'overshoots'},"
                          "{'piece':2,'count':2,'rule':'at-home'},"
                          "{'piece':2,'count':6,'rule':'at-home'}]");
    assert_forbidden(&table, "move-0-6", "bridge", "track-14");
    assert_forbidden(&table, "move-0-8", "wrong-count", "counts of 6 and 2");
    assert_forbidden(&table, "move-0", "wrong-count", "as in \"move-0-2\"");
    assert_forbidden(&table, "roll-1-1", "must-move", "counts of 6 and 2");
    assert_forbidden(&table, "move-0-02", "unknown-action", "not a parchís action");
}

TEST(the_sum_enters_and_does_nothing_else) {
    struct table table = AFTER(AS_YELLOW("track-10"), AS_RED("home"), "roll-3-2");
    assert_forbidden(&table, "move-0-3", "must-enter", "a 4-1 or a 3-2");
    assert_forbidden(&table, "move-0-5", "wrong-count", "counts of 3 and 2");
    assert_forbidden(&table, "move-0-5", "wrong-count", "as in \"move-1-5\"");
    assert_forbidden(&table, "move-1-3", "at-home", "a 3-2, as \"move-1-5\"");
    assert_forbidden(&table, "move-2-5", "same-place", "\"move-1-5\"");
}

TEST(the_sum_does_not_enter_once_a_face_is_used) {
    struct table table =
        AFTER(AS_YELLOW("track-5", "track-5"), AS_RED("home"), "roll-4-1 move-0-1");
    assert_offer(&table, "['move-0-4','move-1-4']");
}

TEST(lost_faces_say_why) {
    struct table table = AFTER(AS_YELLOW("home"), AS_RED("track-5", "track-5"), "roll-4-1");
#define EXIT_IS_FULL "'barred':[{'piece':0,'count':5,'rule':'full','place':'track-5'}]}"
    assert_events(&table,
                  "[{'type':'rolled','dice':[4,1]},{'type':'count-lost','count':4," EXIT_IS_FULL
                  ",{'type':'count-lost','count':1," EXIT_IS_FULL "]");
    table = AFTER(AS_YELLOW("stair-6", "goal", "goal", "goal"), AS_RED("home"), "roll-6-3");
    assert_events(
        &table,
        "[{'type':'rolled','dice':[6,3]},"
        "{'type':'count-lost','count':6,'barred':[{'piece':0,'count':6,'rule':'overshoots'}]},"
        "{'type':'count-lost','count':3,'barred':[{'piece':0,'count':3,'rule':'overshoots'}]}]");
    assert_state(&table, "{'turn':1,'counts':[]}");
}

TEST(an_order_that_loses_a_face_may_be_chosen) {
    struct table table = AFTER(AS_YELLOW("track-10", "stair-4", "goal", "goal"),
                               AS_RED("track-16", "track-16"), "roll-5-3 move-0-3");
    assert_state(&table, "{'turn':1}");
}

TEST(a_lost_bonus_leaves_the_other_face) {
    struct table table =
        AFTER(AS_YELLOW("stair-6", "stair-1", "goal", "goal"), AS_RED("home"), "roll-3-2 move-0-2");
    assert_state(&table, "{'turn':0,'count':null,'counts':[3]}");
}

TEST(a_bonus_comes_even_before_entering) {
    struct table table =
        table_from("parchis", 0, TWO_DICE, WITH(",'phase':'move','count':20,'counts':[5]"));
    assert_offer(&table, "['move-0-20']");
    assert_offer((struct table[]){table_after(table, "move-0-20")}, "['move-1-5']");
}

TEST(only_the_first_move_of_doubles_must_open_a_bridge) {
    struct table table = AFTER(AS_YELLOW("track-10", "track-10", "track-30", "track-30"),
                               AS_RED("home"), "roll-2-2 move-0-2");
    assert_offer(&table, "['move-0-2','move-1-2','move-2-2']");
    table = AFTER(AS_YELLOW("track-10", "track-10", "track-30"), AS_RED("home"), "roll-2-2");
    assert_forbidden(&table, "move-2-2", "must-open", "Doubles must first open");
    table = AFTER(AS_YELLOW("track-10", "track-10"), AS_RED("home"), "roll-5-5");
    assert_offer(&table, "['move-2-5']");
}

TEST(a_report_has_the_higher_face_first) {
    struct table table = START(AS_YELLOW("home"), AS_RED("home"));
    json_t *offer = table_offer(&table);
    assert_int_equal(json_array_size(offer), 21);
    json_decref(offer);
    assert_forbidden(&table, "roll-3-6", "manual-dice", "higher face first");
    assert_forbidden(&table, "roll-3", "manual-dice", "\"roll-1-1\" to \"roll-6-6\"");
}

/* Were the 21 reports equally likely, 6 in 21 would be doubles, and not 1 in 6. */
TEST(the_server_rolls_two_fair_dice_for_a_cpu) {
    struct table table = START(AS_YELLOW("home"), AS_RED("home"));
    int doubles = 0;
    for (int seq = 1; seq <= 1200; seq++) {
        struct action roll = table_choose(&table, NULL, TEST_SEED, seq);
        assert_true(roll.subject >= roll.place && roll.place);
        doubles += roll.subject == roll.place;
    }
    assert_in_range(doubles, 160, 240);
}

/* Neither face captures by itself. */
TEST(the_expert_plans_both_faces) {
    struct table table = AFTER(AS_YELLOW("track-24", "track-50", "goal", "goal"),
                               AS_RED("track-30", "goal", "goal", "goal"), "roll-4-2");
    struct action first = table_choose(&table, cpu_expert(table.ruleset), TEST_SEED, 2);
    table_act(&table, first, TEST_SEED);
    assert_chooses(&table, "expert", first.count == 2 ? "['move-0-4']" : "['move-0-2']");
}

TEST(bad_positions_are_refused) {
    static const struct refusal refusals[] = {
        {0, "{'dice_count':3}", NULL, "/options/dice_count", "from 1 to 2"},
        {0, NULL, WITH(",'counts':[]"), "/position/counts", "not known here"},
        {0, TWO_DICE, WITH(",'die':3"), "/position/die", "give \"dice\""},
        {0, TWO_DICE, WITH(",'dice':[3]"), "/position/dice", "a list of 2 faces"},
        {0, TWO_DICE, WITH(",'dice':[3,7]"), "/position/dice/1", "from 1 to 6"},
        {0, TWO_DICE, WITH(",'counts':[3]"), "/position/counts", "only in phase \"move\""},
        {0, TWO_DICE, WITH(",'phase':'move'"), "/position/counts", "required"},
        {0, TWO_DICE, WITH(",'phase':'move','counts':[]"), "/position/counts", "must be left"},
        {0, TWO_DICE, WITH(",'phase':'move','count':3"), "/position/count", "a bonus of 10 or 20"},
        {0, TWO_DICE, WITH(",'phase':'move','count':10,'counts':[1,2]"), "/position/counts",
         "at most one is left"},
        {0, TWO_DICE, WITH(",'phase':'move','dice':[1,2],'counts':[2,2]"), "/position/counts",
         "among the dice"},
        {0, TWO_DICE, WITH(",'phase':'move','counts':[2,2],'sixes':0"), "/position/sixes",
         "Doubles have just been rolled"},
        {0, TWO_DICE, WITH(",'dice':[1,2],'sixes':1"), "/position/sixes", "must be 0"},
        {0, TWO_DICE, POSITION(AS_YELLOW("home"), AS_RED("home"), ",'phase':'move','counts':[6,1]"),
         "/position/counts", "lost at once"},
    };
    assert_refusals("parchis", refusals, COUNT_OF(refusals));
}
