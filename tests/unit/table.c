#include "table.h"

#include <stdlib.h>
#include <string.h>

json_t *quoted_json(const char *text) {
    if (!text) return NULL;
    char *copy = memory_must_have(strdup(text));
    for (char *c = copy; *c; c++)
        if (*c == '\'') *c = '"';
    json_error_t where;
    json_t *json = json_loads(copy, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &where);
    free(copy);
    if (!json) fail_msg("%s in %s", where.text, text);
    return json;
}

bool json_contains(json_t *actual, json_t *expected) {
    if (!json_is_object(expected)) return json_equal(actual, expected);
    const char *name;
    json_t *value;
    json_object_foreach (expected, name, value)
        if (!json_contains(json_object_get(actual, name), value)) return false;
    return true;
}

void assert_json(json_t *actual, const char *expected) {
    json_t *wanted = quoted_json(expected);
    if (!json_equal(actual, wanted))
        fail_msg("%s is not %s", json_dumps(actual, JSON_COMPACT | JSON_ENCODE_ANY), expected);
    json_decref(wanted);
    json_decref(actual);
}

static const struct ruleset *ruleset_named(const char *name) {
    const struct ruleset *ruleset = NULL;
    struct error error;
    assert_true(ruleset_find(name, &ruleset, &error));
    return ruleset;
}

struct table table_from_json(const char *ruleset, int seats, json_t *options, json_t *position) {
    struct table table = {.ruleset = ruleset_named(ruleset)};
    struct error error;
    if (!table.ruleset->setup->read(&table.state, seats, options, position, &error))
        fail_msg("%s: %s in %s", error.pointer, error.detail, json_dumps(position, JSON_COMPACT));
    return table;
}

struct table table_from(const char *ruleset, int seats, const char *options, const char *position) {
    json_t *options_json = quoted_json(options), *position_json = quoted_json(position);
    struct table table = table_from_json(ruleset, seats, options_json, position_json);
    json_decref(options_json);
    json_decref(position_json);
    return table;
}

void table_begin(struct table *table, const char *seed) {
    struct chance chance = chance_of_state(seed, 0);
    table->ruleset->rules->begin(&table->state, &chance);
}

struct match table_match(const struct table *table) {
    struct match match = {table->ruleset, table->seq - 1, .state = table->state};
    match_begin(&match, NULL);
    return match;
}

struct action table_choose(const struct table *table, const struct level *level, const char *seed,
                           int seq) {
    struct match match = table_match(table);
    return cpu_choose(&match, level, chance_of_state(seed, seq), chance_of_cpu(seed, seq));
}

void table_act(struct table *table, struct action action, const char *seed) {
    struct chance chance = chance_of_state(seed, ++table->seq);
    struct luck luck = table->ruleset->rules->luck(&table->state, action, &chance);
    table->events.count = 0;
    table->ruleset->rules->apply(&table->state, action, &luck, &table->events);
}

static struct action action_named(const struct table *table, const char *id) {
    struct action action = {0};
    struct error error;
    struct match match = table_match(table);
    if (!match_find_action(&match, id, &action, &error)) fail_msg("%s: %s", id, error.detail);
    return action;
}

void table_play(struct table *table, const char *ids) {
    char *copy = memory_must_have(strdup(ids)), *rest = copy;
    while (rest) table_act(table, action_named(table, strsep(&rest, " ")), TEST_SEED);
    free(copy);
}

void table_act_at_random(struct table *table, const char *seed) {
    table_act(table, table_choose(table, table->ruleset->cpu->levels, seed, table->seq + 1), seed);
}

int table_rank(const struct table *table, double values[ACTIONS_MAX]) {
    struct match match = table_match(table);
    struct chance own = chance_of_cpu(TEST_SEED, 1);
    cpu_rank(&match, cpu_expert(table->ruleset), &own, values);
    return match.offer.count;
}

struct table table_after(struct table table, const char *ids) {
    table_play(&table, ids);
    return table;
}

struct standing table_standing(const struct table *table) {
    return table->ruleset->rules->standing(&table->state);
}

json_t *table_offer(const struct table *table) {
    struct actions actions;
    table->ruleset->rules->actions(&table->state, &actions);
    json_t *ids = json_array();
    for (int i = 0; i < actions.count; i++) {
        char id[ACTION_ID_SIZE];
        table->ruleset->naming->id(actions.list[i], id);
        json_array_append_new(ids, json_string(id));
    }
    return ids;
}

json_t *written_json(struct text *text) {
    json_error_t where;
    json_t *json = json_loads(text->data, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &where);
    if (!json) fail_msg("%s in %s", where.text, text->data);
    text_free(text);
    return json;
}

struct text table_state_text(const struct table *table) {
    struct text text = {0};
    struct json_writer out = {.out = &text};
    write_object(&out, NULL);
    table->ruleset->notation->write_state(&out, &table->state, LEDGER_IN_FULL);
    write_end(&out);
    return text;
}

json_t *table_state_json(const struct table *table) {
    struct text text = table_state_text(table);
    return written_json(&text);
}

json_t *table_action_json(const struct table *table, const char *id) {
    struct text text = {0};
    struct json_writer out = {.out = &text};
    write_object(&out, NULL);
    table->ruleset->notation->write_action(&out, &table->state, action_named(table, id));
    write_end(&out);
    return written_json(&text);
}

void assert_state(const struct table *table, const char *members) {
    json_t *state = table_state_json(table), *expected = quoted_json(members);
    if (!json_contains(state, expected))
        fail_msg("%s lacks %s", json_dumps(state, JSON_COMPACT), members);
    json_decref(state);
    json_decref(expected);
}

void assert_barred(const struct table *table, const char *barred) {
    struct text text = {0};
    struct json_writer out = {.out = &text};
    write_object(&out, NULL);
    table->ruleset->notation->write_reasons(&out, &table->state);
    write_end(&out);
    json_t *reasons = written_json(&text);
    assert_json(json_incref(json_object_get(reasons, "barred")), barred);
    json_decref(reasons);
}

void assert_events(const struct table *table, const char *events) {
    struct text text = {0};
    struct json_writer out = {.out = &text};
    write_array(&out, NULL);
    for (int i = 0; i < table->events.count; i++)
        table->ruleset->notation->write_event(&out, &table->state, table->events.list[i]);
    write_end(&out);
    assert_json(written_json(&text), events);
}

void assert_offer(const struct table *table, const char *ids) {
    assert_json(table_offer(table), ids);
}

static void assert_reason(const struct error *error, enum error_code code, const char *reason) {
    if (!strstr(error->detail, reason)) fail_msg("\"%s\" lacks \"%s\"", error->detail, reason);
    assert_int_equal(error->code, code);
}

void assert_forbidden(const struct table *table, const char *id, const char *rule,
                      const char *reason) {
    struct action action;
    struct error error = {0};
    struct match match = table_match(table);
    assert_false(match_find_action(&match, id, &action, &error));
    assert_reason(&error, ERROR_ILLEGAL_ACTION, reason);
    assert_string_equal(error.rule, rule);
}

static int times_chosen(const struct table *table, const struct level *level, const char *id,
                        int trials) {
    int times = 0;
    for (int seq = 1; seq <= trials; seq++) {
        char chosen[ACTION_ID_SIZE];
        table->ruleset->naming->id(table_choose(table, level, TEST_SEED, seq), chosen);
        times += strcmp(chosen, id) == 0;
    }
    return times;
}

void assert_chooses(const struct table *table, const char *level, const char *ids) {
    enum { EACH = 400, SLACK = 80 }; /* at least four standard deviations */
    const struct level *player = NULL;
    struct error error;
    assert_true(cpu_find_level(table->ruleset, level, &player, &error));
    json_t *expected = quoted_json(ids), *id;
    int trials = EACH * (int)json_array_size(expected), total = 0;
    size_t i;
    json_array_foreach (expected, i, id) {
        int times = times_chosen(table, player, json_string_value(id), trials);
        assert_in_range(times, EACH - SLACK, EACH + SLACK);
        total += times;
    }
    assert_int_equal(total, trials);
    json_decref(expected);
}

void assert_refusals(const char *ruleset, const struct refusal refusals[], size_t count) {
    for (const struct refusal *it = refusals; it < refusals + count; it++) {
        json_t *options = quoted_json(it->options), *position = quoted_json(it->position);
        struct state state;
        struct error error = {0};
        if (ruleset_named(ruleset)->setup->read(&state, it->seats, options, position, &error))
            fail_msg("accepted, instead of \"%s\"", it->reason);
        assert_reason(&error, ERROR_INVALID_REQUEST, it->reason);
        assert_string_equal(error.pointer, it->pointer);
        json_decref(options);
        json_decref(position);
    }
}
