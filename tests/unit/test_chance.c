/* Chance against values worked out apart from this code, from the bytes that this prints:
 *   printf 7:0 | openssl dgst -sha256 -hmac tapete */
#include "table.h"

static void assert_draws(struct chance chance, int n, int count, const char *expected) {
    json_t *draws = json_array();
    while (count--) json_array_append_new(draws, json_integer(chance_below(&chance, n)));
    assert_json(draws, expected);
}

TEST(the_bytes_are_hmac_blocks_joined) {
    assert_draws(chance_of_state("tapete", 7), 256, 36,
                 "[52,100,214,7,106,21,204,80,252,181,65,59,36,85,226,45,191,119,"
                 "121,227,135,46,241,165,172,192,119,208,117,180,206,247,12,203,196,66]");
    assert_draws(chance_of_state("parchís", 0), 256, 4, "[216,3,180,49]");
}

TEST(a_cpu_has_bytes_of_its_own) {
    assert_draws(chance_of_cpu("tapete", 7), 256, 4, "[16,239,185,83]");
}

TEST(bytes_that_would_favour_low_numbers_are_skipped) {
    assert_draws(chance_of_state("tapete", 7), 129, 6, "[52,100,7,106,21,80]");
}

/* With manual dice too, where a CPU reports the face that the server would have rolled. */
TEST(a_die_comes_from_the_state_it_makes) {
    static const char *const options[] = {"{'dice':'server'}", "{'dice':'manual'}"};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        json_t *faces = json_array();
        for (int seq = 1; seq <= 12; seq++) {
            struct table table = table_from("parchis", 0, options[i], NULL);
            table.seq = seq - 1;
            table_act_at_random(&table, "tapete");
            json_t *state = table_state_json(&table);
            json_array_append(faces, json_object_get(state, "die"));
            json_decref(state);
        }
        assert_json(faces, "[6,2,6,1,2,5,5,2,2,2,2,4]");
    }
}

static int starter(const char *options, const char *seed) {
    struct table table = table_from("parchis", 4, options, NULL);
    table_begin(&table, seed);
    return table_standing(&table).turn;
}

TEST(the_highest_roll_starts_and_those_tied_roll_again) {
    assert_int_equal(starter(NULL, "a"), 2); /* 2 2 6 4 */
    assert_int_equal(starter(NULL, "b"), 1); /* 4 5 5 5, then 6 2 3 */
    assert_int_equal(starter(NULL, "e"), 0); /* 5 3 4 1 */
    assert_int_equal(starter(NULL, "g"), 2); /* 2 6 6 5, then 1 5 */
    assert_int_equal(starter(NULL, "h"), 1); /* 6 6 3 1, then 3 4 */
    assert_int_equal(starter("{'colors':['green','yellow','blue','red']}", "a"), 2);
    assert_int_equal(starter("{'dice':'manual'}", "a"), 0);
}

TEST(the_first_deal_comes_from_state_zero) {
    struct table table = table_from("dominoes", 0, NULL, NULL);
    table_begin(&table, "tapete");
    assert_state(
        &table,
        "{'turn':0,'hands':["
        "[[4,4],[5,5],[0,0],[4,0],[6,4],[3,2],[5,3],[2,2],[1,1],[6,2],[4,3],[6,6],[4,2],[5,0]],"
        "[[6,1],[3,1],[6,5],[2,1],[5,4],[1,0],[6,0],[5,1],[3,3],[2,0],[5,2],[6,3],[3,0],[4,1]]]}");
}

TEST(a_later_deal_comes_from_the_state_it_makes) {
    struct table table =
        table_from("dominoes", 0, NULL, "{'turn':0,'hands':[[[1,0]],[[2,0]]],'snake':[[6,6]]}");
    table_play(&table, "pass pass deal");
    assert_events(
        &table,
        "[{'type':'dealt','hands':["
        "[[4,3],[3,2],[6,0],[5,1],[4,4],[1,0],[4,0],[2,2],[4,1],[6,4],[6,1],[6,5],[2,1],[6,2]],"
        "[[5,2],[1,1],[5,5],[5,0],[2,0],[3,1],[0,0],[4,2],[5,3],[3,0],[3,3],[6,3],[5,4],[6,6]]]}]");
    assert_state(&table, "{'turn':1,'snake':[],'ends':null}");
}

TEST(a_smaller_deal_takes_the_first_runs_and_leaves_the_rest_as_stock) {
    struct table table = table_from("dominoes", 3, "{'variant':'draw'}", NULL);
    table_begin(&table, "tapete");
    assert_state(&table, "{'turn':2,'hands':[[[4,4],[5,5],[0,0],[4,0],[6,4]],"
                         "[[3,2],[5,3],[2,2],[1,1],[6,2]],[[4,3],[6,6],[4,2],[5,0],[6,1]]],"
                         "'stock':[[1,0],[2,0],[2,1],[3,0],[3,1],[3,3],[4,1],[5,1],[5,2],[5,4],"
                         "[6,0],[6,3],[6,5]]}");
}

static struct table before_drawing(void) {
    return table_from("dominoes", 0, "{'variant':'draw'}",
                      "{'turn':0,'hands':[[[1,0]],[[2,0]]],'snake':[[6,6]],"
                      "'stock':[[5,4],[1,1],[3,0],[2,2],[4,1],[5,5],[3,2]]}");
}

TEST(a_draw_counts_into_the_stock_in_the_starting_order) {
    struct table table = before_drawing();
    table_play(&table, "draw draw draw draw draw draw draw");
    assert_state(&table, "{'hands':[[[1,0],[1,1],[3,0],[3,2],[2,2],[5,4],[4,1],[5,5]],[[2,0]]]}");
}

static bool draw_as_recorded(struct table *table, const char *tile, struct error *error) {
    struct action draw;
    struct luck luck;
    json_t *value = json_pack("{s:o?}", "tile", quoted_json(tile));
    struct match match = table_match(table);
    assert_true(match_find_action(&match, "draw", &draw, error));
    assert_string_equal(*table->ruleset->notation->luck_members(&table->state, draw), "tile");
    bool is_read = table->ruleset->notation->read_luck(&table->state, draw, value, &luck, error);
    if (is_read) table->ruleset->rules->apply(&table->state, draw, &luck, NULL);
    json_decref(value);
    return is_read;
}

TEST(a_recorded_draw_must_come_from_the_stock) {
    struct table table = before_drawing();
    struct error error;
    assert_true(draw_as_recorded(&table, "[4,5]", &error));
    assert_state(&table, "{'hands':[[[1,0],[5,4]],[[2,0]]]}");
    assert_false(draw_as_recorded(&table, "[5,4]", &error));
    assert_string_equal(error.detail, "5-4 is not in the stock.");
}
