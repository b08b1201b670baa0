/* The options and positions of dominoes. */
#include "table.h"

#define TILES(hands, snake) "{'turn':0,'hands':" hands ",'snake':" snake "}"
#define WITH(more) "{'turn':0,'hands':[[[2,1]],[[6,0]]],'snake':[[6,6]]," more "}"
#define GONE_OUT(more) "{'hands':[[],[[6,0]]],'snake':[[6,6]]," more "}"
#define WON(points) "'rounds':[{'winners':[0],'points':" #points ",'by':'domino'}]"

TEST(only_the_options_that_apply_are_given_back) {
    struct table table = table_from("dominoes", 0, NULL, NULL);
    assert_json(table.ruleset->options_json(&table.state), "{'target':100,'variant':'open'}");
    table = table_from("dominoes", 2, "{'rounds':2.0,'target':null}", NULL);
    assert_json(table.ruleset->options_json(&table.state), "{'rounds':2,'variant':'open'}");
}

TEST(a_short_position_is_filled_in_and_its_tiles_turned) {
    struct table table =
        table_from("dominoes", 0, NULL, TILES("[[[3,3],[2,5]],[[4,1]]]", "[[6,5],[6,6],[4,6]]"));
    assert_json(table.ruleset->state_json(&table.state),
                "{'hands':[[[3,3],[5,2]],[[4,1]]],'tile_counts':[2,1],'snake':[[5,6],[6,6],[6,4]],"
                "'ends':[5,4],'turn':0,'phase':'play','passes':0,'scores':[0,0],'rounds':[]}");
}

TEST(scores_default_to_what_the_rounds_gave) {
    struct table table = table_from("dominoes", 0, NULL, WITH(WON(23)));
    assert_state(&table, "{'scores':[23,0]}");
}

TEST(bad_options_are_refused) {
    static const struct refusal refusals[] = {
        {3, NULL, NULL, "/seats", "takes 2 seats"},
        {0, "{'round':2}", NULL, "/options/round", "\"rounds\""},
        {0, "{'rounds':21}", NULL, "/options/rounds", "1 to 20"},
        {0, "{'target':0}", NULL, "/options/target", "1 to 500"},
        {0, "{'target':100,'rounds':2}", NULL, "/options/rounds", "not both"},
        {0, "{'variant':'mexican'}", NULL, "/options/variant", "\"open\""},
    };
    assert_refusals("dominoes", refusals, COUNT_OF(refusals));
}

TEST(impossible_tables_are_refused) {
    static const struct refusal refusals[] = {
        {0, NULL, "{'turn':0,'hands':[[],[]]}", "/position/snake", "required"},
        {0, NULL, TILES("[[[2,1]]]", "[]"), "/position/hands", "2 items"},
        {0, NULL, TILES("[[[2,1]],null]", "[]"), "/position/hands/1", "at most 14"},
        {0, NULL, TILES("[[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[]]", "[]"), "/position/hands/0",
         "at most 14"},
        {0, NULL, TILES("[[[2]],[]]", "[]"), "/position/hands/0/0", "two halves"},
        {0, NULL, TILES("[[[2,7]],[]]", "[]"), "/position/hands/0/0/1", "0 to 6"},
        {0, NULL, TILES("[[[2,1]],[[1,2]]]", "[]"), "/position/hands/1/0", "2-1 appears twice"},
        {0, NULL, TILES("[[[2,1]],[[6,6]]]", "[[6,6]]"), "/position/snake/0", "appears twice"},
        {0, NULL, TILES("[[[2,1]],[[3,1]]]", "[[6,6],[5,4]]"), "/position/snake/1", "broken"},
        {0, NULL, TILES("[[[2,1]],[[3,1]]]", "[[6,6],[6,5],[6,4]]"), "/position/snake/2", "broken"},
        {0, NULL, TILES("[[[2,1]],[[6,6]]]", "[]"), "/position/turn", "must hold 6-6"},
        {0, NULL, TILES("[[[2,1]],[]]", "[[6,6]]"), "/position/hands", "already won"},
        {0, NULL, WITH("'ends':[6,5]"), "/position/ends", "does not agree"},
        {0, NULL, WITH("'tile_counts':[1,2]"), "/position/tile_counts", "does not agree"},
        {0, NULL, WITH("'passes':1"), "/position/passes", "has a tile that fits"},
        {0, NULL, "{'turn':0,'hands':[[[6,6]],[[1,0]]],'snake':[],'passes':1}", "/position/snake",
         "Nobody passes"},
        {0, NULL, "{'turn':0,'hands':[[[2,1]],[[1,0]]],'snake':[[6,6]],'passes':2}",
         "/position/passes", "already over"},
        {0, NULL, WITH("'phase':'deal'"), "/position/phase", "round is not over"},
    };
    assert_refusals("dominoes", refusals, COUNT_OF(refusals));
}

TEST(impossible_tournaments_are_refused) {
    static const struct refusal refusals[] = {
        {0, NULL, WITH("'scores':[0,100]"), "/position/scores", "already won"},
        {0, NULL, WITH("'scores':[0,-1]"), "/position/scores/1", "from 0"},
        {0, NULL, WITH("'scores':[22,0]," WON(23)), "/position/scores/0", "won 23 points"},
        {0, "{'rounds':1}", WITH(WON(23)), "/position/rounds", "already over"},
        {0, NULL, WITH(WON(169)), "/position/rounds/0/points", "0 to 168"},
        {0, NULL, WITH("'rounds':[{'winners':[2],'points':0,'by':'block'}]"),
         "/position/rounds/0/winners/0", "0 to 1"},
        {0, NULL, WITH("'rounds':[{'winners':[],'points':5,'by':'block'}]"),
         "/position/rounds/0/winners", "tied block"},
        {0, NULL, GONE_OUT("'phase':'deal','turn':1"), "/position/rounds", "for 6 points"},
        {0, NULL, GONE_OUT("'phase':'deal','turn':1," WON(7)), "/position/rounds", "for 6 points"},
        {0, NULL, GONE_OUT("'phase':'deal','turn':0," WON(6)), "/position/turn", "seat after"},
        {0, NULL, GONE_OUT("'phase':'over'," WON(6)), "/position/phase", "do not end"},
    };
    assert_refusals("dominoes", refusals, COUNT_OF(refusals));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_options_that_apply_are_given_back),
        cmocka_unit_test(a_short_position_is_filled_in_and_its_tiles_turned),
        cmocka_unit_test(scores_default_to_what_the_rounds_gave),
        cmocka_unit_test(bad_options_are_refused),
        cmocka_unit_test(impossible_tables_are_refused),
        cmocka_unit_test(impossible_tournaments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
