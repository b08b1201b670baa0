#include "console/options.h"

#include "console/api.h"
#include "console/ask.h"
#include "console/menu.h"
#include "console/words.h"

#include <string.h>

static bool has_type(const json_t *option, const char *type) {
    return strcmp(string_at(option, "type"), type) == 0;
}

static bool is_excluded(const json_t *option, const json_t *given) {
    const json_t *others = member_get(option, "excludes");
    for (size_t i = 0; i < json_array_size(others); i++)
        if (member_get(given, string_of(json_array_get(others, i)))) return true;
    return false;
}

/* What the game would have, which is NULL if that is unset or up to the server. */
static json_t *value_of(const struct options *options, const char *name) {
    const json_t *option = member_get(options->offered, name);
    const json_t *given = options->chosen;
    if (!member_get(given, name) && !is_excluded(option, given)) given = options->preset;
    json_t *value = member_get(given, name);
    if (value || is_excluded(option, given)) return value;
    value = member_get(member_get(option, "defaults"), DIGITS(options->seats));
    return value ? value : member_get(option, "default");
}

/* `due` is one value, or a list of those that will do. */
static bool satisfies(const json_t *value, const json_t *due) {
    for (size_t i = 0; i < json_array_size(due); i++)
        if (json_equal(value, json_array_get(due, i))) return true;
    return json_equal(value, due);
}

static bool applies(const struct options *options, const char *name) {
    const json_t *option = member_get(options->offered, name);
    const char *other;
    json_t *due;
    json_object_foreach (member_get(option, "requires"), other, due)
        if (!satisfies(value_of(options, other), due)) return false;
    return options->seats >= number_at(member_get(member_get(option, "seats"), "true"), "min");
}

void options_put_in_force(const struct options *options) {
    json_t *values = json_object(), *option;
    const char *name;
    json_object_foreach (options->offered, name, option)
        if (applies(options, name)) json_object_set(values, name, value_of(options, name));
    words_set_game(json_pack("{ss so}", "ruleset", options->ruleset, "options", values));
}

void options_set(struct options *options, const char *name, json_t *value) {
    const json_t *excluded = member_get(member_get(options->offered, name), "excludes");
    for (size_t i = 0; i < json_array_size(excluded); i++)
        json_object_del(options->chosen, string_of(json_array_get(excluded, i)));
    member_put(options->chosen, name, value);
    const char *other;
    json_t *option;
    json_object_foreach (options->offered, other, option)
        if (!applies(options, other)) json_object_del(options->chosen, other);
    options_put_in_force(options);
}

/* Asking. Enter keeps the value that there is. */

static const char *value_key(const char *name, const json_t *value) {
    if (json_is_boolean(value)) return json_is_true(value) ? "console.yes" : "console.no";
    return words_printf("%s.%s", strcmp(name, "colors") == 0 ? "color" : name,
                        words_of_value(value));
}

/* A variant is described as the preset of its name is. */
static int ask_index(const struct options *options, const char *name, const char *question,
                     const json_t *values, const json_t *usual) {
    if (json_array_size(values) == 1) return 0;
    json_t *menu = json_array(), *value;
    size_t i, index = 0;
    json_array_foreach (values, i, value) {
        const char *id = words_of_value(value);
        const char *pitch = words_printf("pitch.%s.%s", options->ruleset, id);
        json_t *item = menu_add(menu, json_is_integer(value) ? words_printf("%s %s", name, id) : id,
                                value_key(name, value));
        if (strcmp(name, "variant") == 0 && words_have(pitch))
            member_put(item, "about", json_string(phrase(pitch)));
        if (json_equal(value, usual)) index = i;
    }
    return menu_choose(question, menu, (int)index);
}

/* A list has a different choice for each seat. */
static json_t *ask_list(const struct options *options, const char *name, const char *heading,
                        const json_t *values) {
    json_t *list = json_array(), *left = json_deep_copy(values);
    for (int seat = 0; seat < options->seats && json_array_size(left); seat++) {
        const char *question =
            words_printf("%s\n%s", heading, phrase("console.ask.for-seat", "n", DIGITS(seat + 1)));
        int index =
            ask_index(options, name, question, left, json_array_get(value_of(options, name), seat));
        json_array_append(list, json_array_get(left, index));
        json_array_remove(left, index);
    }
    json_decref(left);
    return list;
}

/* Those of its `enum` that so many may play with, or NULL if it has none. */
static json_t *values_for_seats(const json_t *option, int seats) {
    json_t *values = json_copy(member_get(option, "enum"));
    for (size_t i = json_array_size(values); i--;) {
        const char *value = words_of_value(json_array_get(values, i));
        if (seats > number_at_or(member_get(member_get(option, "seats"), value), "max", seats))
            json_array_remove(values, i);
    }
    return values;
}

static json_t *ask_value(const struct options *options, const char *name) {
    const json_t *option = member_get(options->offered, name), *usual = value_of(options, name);
    const char *question = phrase(words_printf("option.%s", name));
    if (strcmp(name, "variant") != 0) /* whose values are described one by one */
        question = words_printf("%s\n%s", question, phrase(words_printf("about.%s", name)));
    if (has_type(option, "array"))
        return ask_list(options, name, question, member_get(member_get(option, "items"), "enum"));
    json_t *values = has_type(option, "boolean") ? json_pack("[bb]", false, true)
                                                 : values_for_seats(option, options->seats);
    int min = number_at(option, "minimum"), max = number_at(option, "maximum");
    if (!values)
        return json_integer(
            ask_number(question, min, max, usual ? (int)json_integer_value(usual) : min));
    json_t *value =
        json_incref(json_array_get(values, ask_index(options, name, question, values, usual)));
    json_decref(values);
    return value;
}

void options_ask(struct options *options, const char *name) {
    options_set(options, name, ask_value(options, name));
}

/* Reviewing. */

static const char *describe(const char *name, const json_t *value) {
    if (!value && !words_have(value_key(name, value))) return phrase("console.not-set");
    const char *words = json_is_array(value) ? "" : phrase(value_key(name, value));
    for (size_t i = 0; i < json_array_size(value); i++)
        words =
            words_printf("%s%s%s", words, i ? ", " : "", describe(name, json_array_get(value, i)));
    return words;
}

static json_t *rules_menu(const struct options *options) {
    json_t *menu = json_array(), *option;
    const char *name;
    menu_add(menu, "done", "console.done");
    json_object_foreach (options->offered, name, option)
        if (strcmp(name, "variant") != 0 && applies(options, name))
            member_put(menu_add(menu, name, words_printf("option.%s", name)), "note",
                       json_string(describe(name, value_of(options, name))));
    return menu;
}

void options_review(struct options *options) {
    for (bool is_done = false; !is_done;) {
        json_t *menu = rules_menu(options);
        int chosen = menu_choose(phrase("console.ask.house"), json_incref(menu), 0);
        is_done = chosen == 0;
        if (!is_done) options_ask(options, string_at(json_array_get(menu, chosen), "id"));
        json_decref(menu);
    }
}
