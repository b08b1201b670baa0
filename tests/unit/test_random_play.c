/* Seeded games of every ruleset, under every combination of options and with every level, checked
 * at every state. A new game or option needs a family. */
#include "family.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORMS_MAX = 500, STATES_A_SETUP = 150, EXPERT_EVERY = 40 };

struct form {
    const struct family *family;
    int seats;
    json_t *options;
    char name[200];
};

/* `known` holds every id offered so far, so the rest of them make plausible wrong answers. */
static void check_offer(const struct table *table, json_t *known) {
    json_t *offer = table_offer(table), *value;
    const char *id;
    size_t i, accepted = 0;
    struct match match = table_match(table);
    json_array_foreach (offer, i, value)
        json_object_set_new(known, json_string_value(value), json_integer(table->seq));
    json_object_foreach (known, id, value) {
        struct action action;
        struct error error = {0};
        bool found = match_find_action(&match, id, &action, &error);
        assert_int_equal(found, json_integer_value(value) == table->seq);
        assert_int_equal(error.code, found ? ERROR_NONE : ERROR_ILLEGAL_ACTION);
        accepted += found;
    }
    assert_int_equal(accepted, json_array_size(offer));
    assert_int_equal(accepted == 0, table_standing(table).turn == NOBODY);
    json_decref(offer);
}

/* As text, since parsing would take most of this test's time. */
static void assert_same_game(const struct table *table, const struct table *copy) {
    struct text views[2];
    for (int i = 0; i < 2; i++) {
        const struct table *it = i ? copy : table;
        views[i] = table_state_text(it);
        text_add_json(&views[i],
                      json_pack("[ooii]", options_json(it->ruleset->setup->options, &it->state),
                                table_offer(it), table_standing(it).turn,
                                table_standing(it).winners));
    }
    assert_string_equal(views[0].data, views[1].data);
    text_free(&views[0]);
    text_free(&views[1]);
}

/* Checks a state, and gives the game that is read back from its JSON. */
static struct table check_state(const struct form *form, const struct table *table) {
    json_t *state = table_state_json(table);
    json_t *options = options_json(table->ruleset->setup->options, &table->state);
    struct standing standing = table_standing(table);
    seat_set leaders = form->family->audit(state, options);
    assert_int_equal(standing.seats, form->seats);
    assert_int_equal(standing.winners, standing.turn == NOBODY ? leaders : 0);
    struct table copy = table_from_json(form->family->ruleset, form->seats, options, state);
    copy.seq = table->seq;
    json_decref(state);
    json_decref(options);
    return copy;
}

/* The levels take the choices in turn, but the expert is slow and takes few. */
static struct action choose(const struct table *table, const char *seed, int *choices) {
    const struct ruleset *ruleset = table->ruleset;
    const struct level *level = cpu_expert(ruleset);
    if (*choices % EXPERT_EVERY != EXPERT_EVERY / 2)
        level = ruleset->cpu->levels + *choices % (level - ruleset->cpu->levels);
    struct actions actions;
    ruleset->rules->actions(&table->state, &actions);
    *choices += actions.count > 1 && !actions.are_faces;
    return table_choose(table, level, seed, table->seq + 1);
}

/* The game and its copy take the same action, so JSON that leaves something out shows too. */
static int play_game(const struct form *form, const char *seed, int *choices) {
    struct table table = table_from_json(form->family->ruleset, form->seats, form->options, NULL);
    json_t *known = json_object();
    table_begin(&table, seed);
    for (;;) {
        check_offer(&table, known);
        struct table copy = check_state(form, &table);
        assert_same_game(&table, &copy);
        if (table_standing(&table).turn == NOBODY) break;
        struct action action = choose(&table, seed, choices);
        table_act(&table, action, seed);
        table_act(&copy, action, seed);
        assert_same_game(&table, &copy);
        assert_in_range(table.events.count, 1, EVENTS_MAX);
        assert_in_range(table.seq, 1, STATES_MAX - 1);
    }
    json_decref(known);
    return table.seq;
}

static void play_games(void **row) {
    const struct form *form = *row;
    int states = 0, choices = 0;
    for (int game = 0; states < STATES_A_SETUP || choices < EXPERT_EVERY; game++) {
        char seed[sizeof form->name + 16];
        snprintf(seed, sizeof seed, "%d %s", game, form->name);
        states += play_game(form, seed, &choices);
    }
}

/* The options whose values are the digits of `number`, or NULL past the last combination. */
static json_t *combination(const struct family *family, size_t number) {
    json_t *values = quoted_json(family->values), *options = json_object(), *list;
    const char *name;
    json_object_foreach (values, name, list) {
        json_object_set(options, name, json_array_get(list, number % json_array_size(list)));
        number /= json_array_size(list);
    }
    json_decref(values);
    if (!number) return options;
    json_decref(options);
    return NULL;
}

static struct form forms[FORMS_MAX];
static size_t form_count;

static void add_forms(const struct family *family, int seats) {
    json_t *options;
    for (size_t number = 0; (options = combination(family, number)); number++) {
        if (form_count == FORMS_MAX) abort();
        struct form *form = &forms[form_count++];
        *form = (struct form){family, seats, .options = options};
        char *text = json_dumps(options, JSON_COMPACT);
        snprintf(form->name, sizeof form->name, "%s for %d %s", family->ruleset, seats, text);
        free(text);
        tests_add(form->name, play_games, form);
    }
}

static void add_families(const struct family *family) {
    for (; family->ruleset; family++)
        for (int seats = family->min_seats; seats <= family->max_seats; seats++)
            add_forms(family, seats);
}

static bool is_played(const char *ruleset, const char *option) {
    for (const struct form *form = forms; form < forms + form_count; form++)
        if (strcmp(form->family->ruleset, ruleset) == 0 && json_object_get(form->options, option))
            return true;
    return false;
}

TEST(every_option_of_every_ruleset_is_played) {
    for (const struct ruleset *const *ruleset = rulesets; *ruleset; ruleset++) {
        json_t *about = ruleset_describe(*ruleset, NULL), *option;
        const char *name;
        json_object_foreach (json_object_get(about, "options"), name, option)
            assert_true(is_played((*ruleset)->name, name));
        json_decref(about);
    }
}

int main(void) {
    for (const struct family *const *list = FAMILIES; *list; list++) add_families(*list);
    int failures = tests_run(NULL, NULL);
    for (size_t i = 0; i < form_count; i++) json_decref(forms[i].options);
    return failures;
}
