/* The rules of dominoes, with their events and reasons. tests/data/rules.jsonl has more cases. */
#include "dominoes_table.h"

#define FIVE_TO_FOUR "'snake':[[5,6],[6,6],[6,4]]"

TEST(the_holder_of_double_six_opens_with_it) {
    struct table table = START(NULL, "[[[6,6],[5,4]],[[6,1]]]", "'snake':[]");
    assert_state(&table, "{'ends':null}");
    assert_forbidden(&table, "5-4", "must-lead", "opens the round with it");
    assert_forbidden(&table, "6-6-head", "opening-end", "use \"6-6\"");
    assert_json(table_action_json(&table, "6-6"), "{'type':'play','tile':[6,6],'end':null}");
    table_play(&table, "6-6");
    assert_events(&table, "[{'type':'played','tile':[6,6],'end':null}]");
    assert_state(&table, "{'snake':[[6,6]],'ends':[6,6],'turn':1,'tile_counts':[1,1]}");
}

TEST(a_tile_must_be_held_and_match_its_end) {
    struct table table = START(NULL, "[[[5,2],[1,1]],[[5,0]]]", FIVE_TO_FOUR);
    assert_forbidden(&table, "5-0-head", "not-in-hand", "5-0 is not in your hand");
    assert_forbidden(&table, "1-1-head", "no-match", "the head is a 5 and the tail a 4");
    assert_forbidden(&table, "5-2-tail", "wrong-end", "does not match the tail, which is a 4");
    assert_json(table_action_json(&table, "5-2-head"), "{'type':'play','tile':[5,2],'end':'head'}");
    table_play(&table, "5-2-head");
    assert_events(&table, "[{'type':'played','tile':[5,2],'end':'head'}]");
}

TEST(a_mistyped_id_is_answered_with_the_right_one) {
    struct table table = START(NULL, "[[[5,2],[4,1]],[[5,0]]]", FIVE_TO_FOUR);
    assert_forbidden(&table, "2-5-head", "higher-half-first",
                     "higher half first: use \"5-2-head\"");
    assert_forbidden(&table, "2-5-tail", "wrong-end", "use \"5-2-head\"");
    assert_forbidden(&table, "1-4", "missing-end", "as in \"4-1-tail\"");
    assert_forbidden(&table, "7-5-head", "unknown-action", "not a dominoes action");
    assert_forbidden(&table, "", "unknown-action", "not a dominoes action");
}

TEST(a_player_who_can_play_must) {
    struct table table = START(NULL, "[[[6,2]],[[5,0]]]", SIX);
    assert_forbidden(&table, "pass", "must-play", "may not pass");
    assert_forbidden(&table, "deal", "round-in-play", "only when the round is over");
    assert_forbidden(&table, "draw", "no-stock", "no stock");
}

TEST(going_out_leaves_the_round_on_the_table_for_the_next_seat_to_deal) {
    struct table table = START(NULL, "[[[6,2]],[[5,0],[2,1]]]", SIX);
    table_play(&table, "6-2-tail");
    assert_events(&table,
                  "[{'type':'played','tile':[6,2],'end':'tail'},"
                  "{'type':'round-ended','winners':[0],'points':8,'by':'domino','pips':[0,8],"
                  "'counted':'all'}]");
    assert_state(&table,
                 "{'hands':[[],[[5,0],[2,1]]],'snake':[[6,6],[6,2]],'turn':1,'phase':'deal'}");
    assert_json(table_action_json(&table, "deal"), "{'type':'deal'}");
    assert_forbidden(&table, "2-1-tail", "must-deal", "round is over");
}

TEST(a_block_goes_to_fewer_pips_and_not_to_fewer_tiles) {
    struct table table = START(NULL, "[[[1,0],[0,0]],[[5,5]]]", SIX);
    assert_json(table_action_json(&table, "pass"), "{'type':'pass'}");
    table_play(&table, "pass pass");
    assert_events(&table,
                  "[{'type':'passed'},{'type':'round-ended','winners':[0],'points':11,'by':'block',"
                  "'pips':[1,10],'decided_by':'side','counted':'all'}]");
}

TEST(after_the_last_round_the_highest_score_wins) {
    struct table table = START("{'rounds':1}", "[[[6,2]],[[5,0]]]", SIX ",'scores':[200,206]");
    table_play(&table, "6-2-head");
    assert_state(&table, "{'phase':'over','turn':null,'scores':[205,206]}");
    assert_int_equal(table_standing(&table).winners, SEAT(1));
    assert_forbidden(&table, "deal", "game-over", "game is over");
}

TEST(a_tie_for_the_highest_score_is_a_draw) {
    struct table table = START("{'rounds':1}", "[[[6,2]],[[5,0]]]", SIX ",'scores':[0,5]");
    table_play(&table, "6-2-head");
    assert_int_equal(table_standing(&table).turn, NOBODY);
    assert_int_equal(table_standing(&table).winners, 0);
}

TEST(no_tournament_lasts_beyond_a_hundred_rounds) {
    json_t *position = quoted_json("{'turn':0,'hands':[[[6,2]],[[5,0]]],'rounds':[]," SIX "}");
    for (int played = 1; played < 100; played++) {
        json_array_append_new(json_object_get(position, "rounds"),
                              quoted_json("{'winners':[],'points':0,'by':'block'}"));
        struct table table = table_from_json("dominoes", 0, NULL, position);
        table_play(&table, "6-2-head");
        assert_int_equal(table_standing(&table).winners, played == 99 ? SEAT(0) : 0);
    }
    json_decref(position);
}

TEST(random_takes_any_action) {
    struct table table = START(NULL, "[[[5,4],[5,5],[1,1]],[[1,0]]]", FIVE_TO_FOUR);
    assert_chooses(&table, "random", "['5-5-head','5-4-head','5-4-tail']");
}

TEST(heaviest_takes_any_playable_tile_with_the_most_pips) {
    struct table table = START(NULL, "[[[5,2],[4,3],[5,1],[6,3]],[[1,0]]]", FIVE_TO_FOUR);
    assert_chooses(&table, "heaviest", "['5-2-head','4-3-tail']");
}

TEST(doubles_takes_its_heaviest_playable_double) {
    struct table table = START(NULL, "[[[4,4],[5,5],[5,4]],[[1,0]]]", FIVE_TO_FOUR);
    assert_chooses(&table, "doubles", "['5-5-head']");
    table = START(NULL, "[[[0,0],[6,5]],[[1,0]]]", "'snake':[[6,6],[6,0]]");
    assert_chooses(&table, "doubles", "['0-0-tail']");
}

TEST(doubles_plays_at_random_without_one) {
    struct table table = START(NULL, "[[[5,3],[4,0],[3,3]],[[1,0]]]", FIVE_TO_FOUR);
    assert_chooses(&table, "doubles", "['5-3-head','4-0-tail']");
}
