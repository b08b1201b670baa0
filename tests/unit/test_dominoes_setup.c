/* The options and positions of dominoes. */
#include "table.h"

#define TILES(hands, snake) "{'turn':0,'hands':" hands ",'snake':" snake "}"
#define WITH(more) "{'turn':0,'hands':[[[2,1]],[[6,0]]],'snake':[[6,6]]," more "}"
#define GONE_OUT(more) "{'hands':[[],[[6,0]]],'snake':[[6,6]]," more "}"
#define WON(points) "'rounds':[{'winners':[0],'points':" #points ",'by':'domino'}]"
#define FOUR(more) "{'turn':0,'hands':[[[2,1]],[[6,0]],[[3,0]],[[4,0]]],'snake':[[6,6]]," more "}"

#define PARTNERS "{'variant':'partners'}"
#define BLOCK "{'variant':'block'}"
#define DRAW "{'variant':'draw'}"

TEST(only_the_options_that_apply_are_given_back) {
    struct table table = table_from("dominoes", 0, NULL, NULL);
    assert_json(options_json(table.ruleset->setup->options, &table.state),
                "{'target':100,'variant':'open'}");
    table = table_from("dominoes", 2, "{'rounds':2.0,'target':null}", NULL);
    assert_json(options_json(table.ruleset->setup->options, &table.state),
                "{'rounds':2,'variant':'open'}");
    table = table_from("dominoes", 0, PARTNERS, NULL);
    assert_json(options_json(table.ruleset->setup->options, &table.state),
                "{'target':100,'variant':'partners','scoring':'losers','set':6,'lead':'rotation',"
                "'blocked':'pair','capicua':0,'pass_bonus':0}");
    table = table_from("dominoes", 0, DRAW, NULL);
    assert_json(options_json(table.ruleset->setup->options, &table.state),
                "{'target':100,'variant':'draw'}");
}

TEST(a_short_position_is_filled_in_and_its_tiles_turned) {
    struct table table =
        table_from("dominoes", 0, NULL, TILES("[[[3,3],[2,5]],[[4,1]]]", "[[6,5],[6,6],[4,6]]"));
    assert_json(table_state_json(&table),
                "{'hands':[[[3,3],[5,2]],[[4,1]]],'tile_counts':[2,1],'snake':[[5,6],[6,6],[6,4]],"
                "'ends':[5,4],'turn':0,'phase':'play','passes':0,'scores':[0,0],'rounds':[]}");
}

TEST(a_short_position_gains_the_members_of_its_variant) {
    struct table table =
        table_from("dominoes", 0, PARTNERS,
                   "{'turn':2,'hands':[[[2,1]],[[6,0]],[[3,0]],[[4,0]]],'snake':[[6,6]]}");
    assert_state(&table, "{'lacks':[[],[],[],[]],'opener':2,'scores':[0,0,0,0]}");
    table = table_from("dominoes", 0, BLOCK, TILES("[[[2,1]],[[6,0]],[[3,0]]]", "[[6,6]]"));
    assert_json(table_state_json(&table),
                "{'hands':[[[2,1]],[[6,0]],[[3,0]]],'tile_counts':[1,1,1],'snake':[[6,6]],"
                "'ends':[6,6],'turn':0,'phase':'play','passes':0,'scores':[0,0,0],'rounds':[],"
                "'lacks':[[],[],[]]}");
    table = table_from("dominoes", 0, DRAW, TILES("[[[2,1]],[[6,0]]]", "[[6,6]]"));
    assert_state(&table, "{'lacks':[[],[]],'has_drawn':false,'stock':[],'stock_count':0}");
}

TEST(a_full_position_keeps_its_clues_and_sorts_its_stock) {
    struct table table =
        table_from("dominoes", 0, DRAW,
                   "{'turn':0,'hands':[[[2,1],[6,5]],[[6,0]]],'snake':[[6,6]],'lacks':[[6,5],[1]],"
                   "'has_drawn':true,'stock':[[3,4],[1,0]],'stock_count':2}");
    assert_state(&table, "{'lacks':[[5,6],[1]],'has_drawn':true,'stock':[[1,0],[4,3]]}");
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
        {2, PARTNERS, NULL, "/seats", "takes 4 seats"},
        {5, BLOCK, NULL, "/seats", "takes 2 to 4 seats"},
        {1, DRAW, NULL, "/seats", "takes 2 to 4 seats"},
        {0, "{'variant':'block','scoring':'all'}", NULL, "/options/scoring", "only for"},
        {0, "{'variant':'partners','scoring':'winners'}", NULL, "/options/scoring", "\"losers\""},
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

TEST(impossible_partners_positions_are_refused) {
    static const struct refusal refusals[] = {
        {0, PARTNERS, WITH("'opener':0"), "/position/hands", "4 items"},
        {0, PARTNERS, FOUR("'opener':4"), "/position/opener", "0 to 3"},
        {0, PARTNERS, FOUR("'scores':[5,0,6,0]"), "/position/scores/2", "share one score"},
        {0, PARTNERS, FOUR(WON(5)), "/position/rounds/0/winners", "both seats of one pair"},
        {0, PARTNERS, FOUR("'rounds':[{'winners':[0,1],'points':5,'by':'block'}]"),
         "/position/rounds/0/winners", "both seats of one pair"},
        {0, PARTNERS, TILES("[[[2,1]],[[6,6]],[[3,0]],[[4,0]]]", "[]"), "/position/turn",
         "must hold 6-6"},
        {0, PARTNERS, "{'turn':0,'opener':1,'hands':[[[6,6]],[[6,0]],[[3,0]],[[4,0]]],'snake':[]}",
         "/position/opener", "opener is on turn"},
    };
    assert_refusals("dominoes", refusals, COUNT_OF(refusals));
}

TEST(impossible_block_positions_are_refused) {
    static const struct refusal refusals[] = {
        {3, BLOCK, WITH("'passes':0"), "/position/hands", "3 items"},
        {0, BLOCK, TILES("[[0,0,0,0,0,0],[],[]]", "[]"), "/position/hands/0", "at most 5"},
        {0, BLOCK, TILES("[[[6,5]],[[0,0]]]", "[]"), "/position/turn", "seat 1 is on turn"},
        {0, BLOCK, WITH("'stock':[]"), "/position/stock", "not known"},
        {0, BLOCK, WITH("'opener':0"), "/position/opener", "not known"},
        {0, NULL, WITH("'lacks':[[],[]]"), "/position/lacks", "not known"},
        {0, BLOCK, WITH("'lacks':[[]]"), "/position/lacks", "2 items"},
        {0, BLOCK, WITH("'lacks':[[],3]"), "/position/lacks/1", "array of suits"},
        {0, BLOCK, WITH("'lacks':[[7],[]]"), "/position/lacks/0/0", "0 to 6"},
        {0, BLOCK, WITH("'lacks':[[],[0]]"), "/position/lacks/1", "holds 6-0"},
        {0, BLOCK,
         "{'turn':2,'passes':1,'phase':'over','hands':[[],[[1,0]],[[6,0]]],'snake':[[6,6]]}",
         "/position/passes", "after a seat has gone out"},
        {0, BLOCK,
         "{'turn':2,'phase':'deal','hands':[[],[[1,0]],[[2,0]]],'snake':[[6,6]]," WON(3) "}",
         "/position/turn", "seat after"},
        {0, BLOCK, "{'turn':2,'phase':'deal','hands':[[],[],[[2,0]]],'snake':[[6,6]]," WON(2) "}",
         "/position/hands", "Only one seat"},
    };
    assert_refusals("dominoes", refusals, COUNT_OF(refusals));
}

#define DRAWN(hand, more) "{'turn':0,'has_drawn':true,'hands':[" hand ",[[1,0]]]," more "}"
#define SIX "'snake':[[6,6]]"

TEST(impossible_draw_positions_are_refused) {
    static const struct refusal refusals[] = {
        {0, DRAW, WITH("'stock':[[5,5],[1,2]]"), "/position/stock/1", "2-1 appears twice"},
        {0, DRAW, WITH("'stock':null,'stock_count':3"), "/position/stock_count", "has 0 tiles"},
        {0, DRAW, WITH("'stock':[[5,5]],'passes':1"), "/position/passes", "stock has tiles"},
        {0, DRAW, DRAWN("[[6,6],[2,1]]", "'snake':[]"), "/position/has_drawn",
         "before the opening"},
        {0, DRAW, DRAWN("[[3,1],[2,1]]", SIX ",'passes':1"), "/position/has_drawn", "after a pass"},
        {0, DRAW, DRAWN("[[6,1]]", SIX), "/position/has_drawn", "would not have drawn"},
        {0, DRAW, DRAWN("[[6,1],[6,2]]", SIX), "/position/has_drawn", "would not have drawn"},
        {0, DRAW, DRAWN("[[6,1],[3,2]]", SIX ",'lacks':[[3],[]]"), "/position/lacks/0",
         "holds 3-2"},
        {0, DRAW, DRAWN("[[3,1],[3,2]]", SIX ",'lacks':[[3],[]]"), "/position/lacks/0",
         "holds 3-2"},
    };
    assert_refusals("dominoes", refusals, COUNT_OF(refusals));
}
