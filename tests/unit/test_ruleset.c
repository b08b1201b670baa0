/* What all rulesets share: finding one, describing it, and choosing for a CPU. */
#include "table.h"

#include "engine/preset.h"

TEST(an_unknown_ruleset_or_level_is_answered_with_the_known_ones) {
    const struct ruleset *ruleset = NULL;
    const struct level *level = NULL;
    struct error error;
    assert_false(ruleset_find("chess", &ruleset, &error));
    assert_string_equal(
        error.detail,
        "\"ruleset\" cannot be \"chess\"; use \"parchis\", \"ludo\", \"dominoes\" or \"fives\".");
    assert_true(ruleset_find("parchis", &ruleset, &error));
    assert_false(cpu_find_level(ruleset, "heaviest", &level, &error));
    assert_string_equal(
        error.detail,
        "\"level\" cannot be \"heaviest\"; use \"random\", \"greedy\" or \"expert\".");
}

static json_t *options_used(const struct ruleset *ruleset, json_t *given) {
    struct table table = table_from_json(ruleset->name, 0, given, NULL);
    return options_json(ruleset->setup->options, &table.state);
}

/* Given its default, or left out, an option makes the same state. One that applies only beside
 * others is given those that it `requires`, or the first that will do. */
static void assert_default(const struct ruleset *ruleset, const char *name, json_t *option) {
    json_t *usual = json_object_get(option, "default"), *given = json_object(), *due;
    const char *other;
    json_object_foreach (json_object_get(option, "requires"), other, due)
        json_object_set(given, other, json_is_array(due) ? json_array_get(due, 0) : due);
    json_t *used = options_used(ruleset, given), *stated = json_object_get(used, name);
    json_object_set(given, name, usual);
    json_t *used_if_given = options_used(ruleset, given);
    assert_true(json_equal(used, used_if_given));
    assert_true(json_is_null(usual) || !stated || json_equal(usual, stated));
    json_decref(given);
    json_decref(used);
    json_decref(used_if_given);
}

TEST(the_defaults_described_are_the_defaults_used) {
    for (const struct ruleset *const *ruleset = rulesets; *ruleset; ruleset++) {
        json_t *about = ruleset_describe(*ruleset, NULL), *used = options_used(*ruleset, NULL),
               *option;
        json_t *described = json_object_get(about, "options");
        const char *name;
        json_object_foreach (used, name, option) assert_non_null(json_object_get(described, name));
        json_object_foreach (described, name, option) assert_default(*ruleset, name, option);
        assert_string_equal((*ruleset)->cpu->levels[0].name, "random");
        json_decref(about);
        json_decref(used);
    }
}

static void assert_board_of_preset(const struct ruleset *ruleset, json_t *given) {
    struct table table = table_from_json(ruleset->name, 0, given, NULL);
    json_t *used = options_json(ruleset->setup->options, &table.state), *own = json_object();
    ruleset->setup->describe(&table.state, own);
    const char *name = preset_matching(ruleset, used);
    const struct preset *preset = NULL;
    assert_true(!name || preset_find(ruleset, name, &preset, &(struct error){0}));
    json_t *about = ruleset_describe(ruleset, preset);
    assert_true(json_equal(json_object_get(own, "board"), json_object_get(about, "board")));
    json_decref(used);
    json_decref(own);
    json_decref(about);
}

static json_t *last_value_of(const struct game_option *option) {
    if (option->type == OPTION_FLAG) return json_true();
    if (option->type != OPTION_CHOICE) return json_integer(option->max);
    const char *const *choice = option->choices;
    while (choice[1]) choice++;
    return json_string(*choice);
}

/* Clients know a game's board only by its preset, so no other option may change the board. */
TEST(a_game_has_the_board_of_its_preset_or_else_the_usual_one) {
    for (const struct ruleset *const *ruleset = rulesets; *ruleset; ruleset++) {
        const struct setup *setup = (*ruleset)->setup;
        for (const struct preset *form = setup->presets; setup->describe && form->name; form++)
            for (const struct game_option *option = setup->options; option->name; option++) {
                json_t *given = json_loads(form->options, 0, NULL);
                if (option->type != OPTION_SEAT_CHOICE)
                    json_object_set_new(given, option->name, last_value_of(option));
                assert_board_of_preset(*ruleset, given);
                json_decref(given);
            }
    }
}

TEST(a_cpu_does_not_rank_its_only_action) {
    struct level unable = {.name = "unable"};
    struct table table = table_from("parchis", 0, NULL, NULL);
    char id[ACTION_ID_SIZE];
    table.ruleset->naming->id(table_choose(&table, &unable, TEST_SEED, 1), id);
    assert_string_equal(id, "roll");
}

TEST(a_cpu_breaks_ties_with_its_own_bytes) {
    struct table table = table_from(
        "dominoes", 0, NULL, "{'turn':0,'hands':[[[6,5],[6,4],[6,3]],[[1,0]]],'snake':[[6,6]]}");
    char id[ACTION_ID_SIZE];
    /* For this seed, "cpu:1:0" starts with the byte 230, and six actions are on offer. */
    table.ruleset->naming->id(table_choose(&table, table.ruleset->cpu->levels, "tapete", 1), id);
    assert_string_equal(id, "6-4-head");
}
