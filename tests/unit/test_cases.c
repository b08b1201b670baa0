/* Each line of tests/data/rules.jsonl as a test of its own. */
#include "table.h"

#include <stdio.h>
#include <stdlib.h>

static json_t *winners_json(struct standing standing) {
    json_t *winners = json_array();
    for (int seat = 0; seat < standing.seats; seat++)
        if (standing.winners & SEAT(seat)) json_array_append_new(winners, json_integer(seat));
    return winners;
}

/* A case may leave out members of an object at any depth, but no item of a list. */
static bool matches(json_t *actual, json_t *expected) {
    const char *name;
    json_t *value;
    size_t i;
    if (!actual || json_typeof(actual) != json_typeof(expected)) return false;
    if (json_array_size(actual) != json_array_size(expected)) return false;
    json_object_foreach (expected, name, value)
        if (!matches(json_object_get(actual, name), value)) return false;
    json_array_foreach (expected, i, value)
        if (!matches(json_array_get(actual, i), value)) return false;
    return json_is_object(expected) || json_is_array(expected) || json_equal(actual, expected);
}

static void run_case(void **line) {
    json_t *create = json_object_get(*line, "create"), *id;
    struct table table =
        table_from_json(json_string_value(json_object_get(create, "ruleset")), 0,
                        json_object_get(create, "options"), json_object_get(create, "position"));
    size_t i;
    json_array_foreach (json_object_get(*line, "play"), i, id)
        table_play(&table, json_string_value(id));
    json_t *snapshot =
        json_pack("{so so so}", "state", table_state_json(&table), "actions", table_offer(&table),
                  "winners", winners_json(table_standing(&table)));
    if (!matches(snapshot, json_object_get(*line, "expect")))
        fail_msg("unexpected %s", json_dumps(snapshot, JSON_COMPACT));
    json_decref(snapshot);
}

/* NULL unless the whole file is read. */
static json_t *load_cases(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) return NULL;
    json_t *cases = json_array();
    char line[4096];
    while (cases && fgets(line, sizeof line, file))
        if (json_array_append_new(cases, json_loads(line, 0, NULL)) != 0) {
            json_decref(cases);
            cases = NULL;
        }
    fclose(file);
    return cases;
}

int main(void) {
    json_t *cases = load_cases("tests/data/rules.jsonl"), *line;
    size_t count = json_array_size(cases), i;
    if (!count) {
        fputs("Cannot read the cases in tests/data/rules.jsonl.\n", stderr);
        return 1;
    }
    struct CMUnitTest *tests = memory_new(count * sizeof *tests);
    json_array_foreach (cases, i, line)
        tests[i] = (struct CMUnitTest){.name = json_string_value(json_object_get(line, "name")),
                                       .test_func = run_case,
                                       .initial_state = line};
    int failures = _cmocka_run_group_tests("cases", tests, count, NULL, NULL);
    free(tests);
    json_decref(cases);
    return failures;
}
