/* The options and positions of parchís. */
#include "race_players.h"
#include "table.h"

#define POSITION(first, second, more) "{" PLAYERS(first, second) more "}"
#define ON_TURN(first, second) POSITION(first, second, ",'turn':0")
#define WITH(more) POSITION(AS_YELLOW("track-10"), AS_RED("home"), ",'turn':0," more)
#define WON AS_YELLOW("goal", "goal", "goal", "goal")

static void assert_colors(int seats, const char *options, const char *position,
                          const char *colors) {
    struct table table = table_from("parchis", seats, options, position);
    json_t *filled = options_json(table.ruleset->setup->options, &table.state);
    assert_json(json_incref(json_object_get(filled, "colors")), colors);
    json_decref(filled);
}

TEST(colors_come_from_the_position_the_option_or_the_seats) {
    assert_colors(0, NULL, NULL, "['yellow','red']");
    assert_colors(3, "{'colors':null}", NULL, "['yellow','blue','red']");
    assert_colors(4, "{}", NULL, "['yellow','blue','red','green']");
    assert_colors(0, "{'colors':['red','green','blue']}", NULL, "['red','green','blue']");
    assert_colors(2, NULL, ON_TURN(AS_RED("home"), AS_YELLOW("home")), "['red','yellow']");
}

TEST(options_are_given_back_with_their_defaults_filled_in) {
    struct table table = table_from("parchis", 0, "{'dice':null}", NULL);
    assert_json(options_json(table.ruleset->setup->options, &table.state),
                "{'colors':['yellow','red'],'dice':'server','pieces_out':0,'bridges':'anywhere',"
                "'exit_capture':false,'pairs':false,'dice_count':1}");
    const char *chosen =
        "{'colors':['red','blue'],'dice':'manual','pieces_out':2,"
        "'bridges':'safe-squares','exit_capture':true,'pairs':false,'dice_count':2}";
    table = table_from("parchis", 0, chosen, NULL);
    assert_json(options_json(table.ruleset->setup->options, &table.state), chosen);
}

TEST(a_position_with_a_six_to_move_rolls_again) {
    struct table table = table_from("parchis", 0, NULL, WITH("'phase':'move','count':6"));
    table_play(&table, "move-0");
    assert_state(&table, "{'turn':0,'phase':'roll','sixes':1}");
}

TEST(bad_options_are_refused) {
    static const struct refusal refusals[] = {
        {1, NULL, NULL, "/seats", "2 to 4 seats"},
        {5, NULL, NULL, "/seats", "2 to 4 seats"},
        {0, "[]", NULL, "/options", "object"},
        {0, "{'colours':[]}", NULL, "/options/colours", "\"colors\""},
        {0, "{'dice':'loaded'}", NULL, "/options/dice", "\"manual\""},
        {0, "{'colors':['red']}", NULL, "/options/colors", "2 to 4"},
        {0, "{'colors':['red','pink']}", NULL, "/options/colors/1", "pink"},
        {0, "{'colors':['red','red']}", NULL, "/options/colors/1", "both red"},
        {3, "{'colors':['red','blue']}", NULL, "/options/colors", "each of the 3 seats"},
    };
    assert_refusals("parchis", refusals, COUNT_OF(refusals));
}

TEST(impossible_boards_are_refused) {
    static const struct refusal refusals[] = {
        {0, NULL, "7", "/position", "object"},
        {0, NULL, "{'turn':0}", "/position/players", "required"},
        {0, NULL, ON_TURN(AS_RED("home"), "null"), "/position/players/1", "object"},
        {3, NULL, WITH("'sixes':0"), "/seats", "needs 2 seats"},
        {0, "{'colors':['yellow','blue']}", WITH("'sixes':0"), "/position/players/1/color",
         "blue, not red"},
        {0, "{'colors':['yellow','red','blue']}", WITH("'sixes':0"), "/position/players",
         "names 3 players"},
        {0, NULL, ON_TURN(AS_RED("home"), AS_RED("home")), "/position/players/1/color", "both red"},
        {0, NULL, ON_TURN(AS_YELLOW("track-69"), AS_RED("home")), "/position/players/0/pieces/0",
         "track-68"},
        {0, NULL, ON_TURN(AS_YELLOW("home"), AS_RED("track-38")), "/position/players/1/pieces/0",
         "never reaches"},
        {0, NULL, ON_TURN(AS_YELLOW("stair-1", "stair-1", "stair-1"), AS_RED("home")),
         "/position/players/0/pieces/2", "at most 2"},
        {0, NULL, ON_TURN(AS_YELLOW("track-12", "track-12"), AS_RED("track-12")),
         "/position/players/1/pieces/0", "at most 2"},
        {0, NULL, ON_TURN(AS_YELLOW("track-13"), AS_RED("track-13")),
         "/position/players/1/pieces/0", "not a safe square"},
        {0, NULL, ON_TURN(WON, AS_RED("home")), "/position/players", "already won"},
    };
    assert_refusals("parchis", refusals, COUNT_OF(refusals));
}

TEST(impossible_turns_are_refused) {
    static const struct refusal refusals[] = {
        {0, NULL, POSITION(AS_YELLOW("home"), AS_RED("home"), ""), "/position/turn", "required"},
        {0, NULL, POSITION(AS_YELLOW("home"), AS_RED("home"), ",'turn':2"), "/position/turn",
         "0 to 1"},
        {0, NULL, WITH("'dice':3"), "/position/dice", "not known"},
        {0, NULL, WITH("'phase':'over'"), "/position/phase", "not over"},
        {0, NULL, WITH("'phase':'move'"), "/position/count", "required"},
        {0, NULL, WITH("'count':3"), "/position/count", "only in phase"},
        {0, NULL, WITH("'phase':'move','count':9"), "/position/count", "1 to 7"},
        {0, NULL, WITH("'phase':'move','count':7"), "/position/count", "counts 6 here"},
        {0, NULL, WITH("'phase':'move','count':3,'die':4"), "/position/count", "counts 4 here"},
        {0, NULL, POSITION(AS_YELLOW("home"), AS_RED("home"), ",'turn':0,'phase':'move','count':3"),
         "/position/count", "No piece can move 3"},
        {0, NULL, WITH("'sixes':3"), "/position/sixes", "0 to 2"},
        {0, NULL, WITH("'sixes':1,'die':2"), "/position/sixes", "must be 0"},
        {0, NULL, WITH("'phase':'move','count':6,'sixes':0"), "/position/sixes", "1 or 2"},
        {0, NULL, WITH("'last_moved':0"), "/position/last_moved", "first roll"},
        {0, NULL, WITH("'sixes':1,'last_moved':1"), "/position/last_moved", "at home"},
    };
    assert_refusals("parchis", refusals, COUNT_OF(refusals));
}
