#include "console/options.h"

#include "base/member.h"
#include "base/text.h"
#include "console/api.h"
#include "console/console.h"
#include "console/menu.h"

#include <string.h>

static bool has_type(const json_t *option, const char *type) {
    return strcmp(string_at(option, "type"), type) == 0;
}

static bool is_excluded(const struct options *options, const json_t *option) {
    const json_t *others = member_get(option, "excludes");
    for (size_t i = 0; i < json_array_size(others); i++)
        if (member_get(options->chosen, string_of(json_array_get(others, i)))) return true;
    return false;
}

/* What the game would have, which is NULL if that is unset or up to the server. */
static json_t *value_of(const struct options *options, const char *name) {
    const json_t *option = member_get(options->offered, name);
    json_t *chosen = member_get(options->chosen, name);
    return chosen || is_excluded(options, option) ? chosen : member_get(option, "default");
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

void options_set(struct options *options, const char *name, json_t *value) {
    const json_t *excluded = member_get(member_get(options->offered, name), "excludes");
    for (size_t i = 0; i < json_array_size(excluded); i++)
        json_object_del(options->chosen, string_of(json_array_get(excluded, i)));
    member_put(options->chosen, name, value);
    const char *other;
    json_t *option;
    json_object_foreach (options->offered, other, option)
        if (!applies(options, other)) json_object_del(options->chosen, other);
}

/* Asking. Enter keeps the value that there is. */

static int ask_index(const char *question, const json_t *names, const json_t *usual) {
    int index = (int)json_array_size(names) - 1;
    if (!index) return 0;
    while (index > 0 && !json_equal(json_array_get(names, index), usual)) index--;
    return menu_choose(question, menu_of_names(names), index);
}

static json_t *ask_choice(const char *question, const json_t *option, const json_t *usual) {
    const json_t *names = member_get(option, "enum");
    return json_incref(json_array_get(names, ask_index(question, names, usual)));
}

static json_t *ask_flag(const char *question, const json_t *usual) {
    json_t *menu = json_array();
    menu_add(menu, words_for("false"));
    menu_add(menu, words_for("true"));
    return json_boolean(menu_choose(question, menu, json_is_true(usual)));
}

/* A number that has a list of values. Labels are words, so as not to look like menu numbers. */
static json_t *ask_listed(const char *name, const json_t *option, const json_t *usual) {
    json_t *values = member_get(option, "enum"), *names = json_array(), *value;
    size_t i, index = 0;
    json_array_foreach (values, i, value) {
        json_array_append_new(names, json_sprintf("%s %d", name, (int)json_integer_value(value)));
        if (json_equal(value, usual)) index = i;
    }
    index = ask_index(words_question(name, option), names, json_array_get(names, index));
    json_decref(names);
    return json_incref(json_array_get(values, index));
}

static json_t *ask_number(const char *question, const json_t *option, const json_t *usual) {
    int min = number_at(option, "minimum"), max = number_at(option, "maximum");
    return json_integer(
        console_ask_number(question, min, max, usual ? (int)json_integer_value(usual) : min));
}

/* A list has a different choice for each seat. */
static json_t *ask_list(const char *question, const json_t *option, const json_t *usual,
                        int seats) {
    json_t *list = json_array(), *left = json_copy(member_get(member_get(option, "items"), "enum"));
    for (int seat = 0; seat < seats && json_array_size(left); seat++) {
        struct text line = {0};
        text_printf(&line, WORDS("Player %d: %s", "Jugador %d: %s"), seat + 1, question);
        int index = ask_index(line.data, left, json_array_get(usual, seat));
        json_array_append(list, json_array_get(left, index));
        json_array_remove(left, index);
        text_free(&line);
    }
    json_decref(left);
    return list;
}

static json_t *ask_value(const struct options *options, const char *name) {
    const json_t *option = member_get(options->offered, name), *usual = value_of(options, name);
    const char *question = words_question(name, option);
    if (has_type(option, "boolean")) return ask_flag(question, usual);
    if (has_type(option, "integer"))
        return member_get(option, "enum") ? ask_listed(name, option, usual)
                                          : ask_number(question, option, usual);
    if (has_type(option, "array")) return ask_list(question, option, usual, options->seats);
    return ask_choice(question, option, usual);
}

void options_ask(struct options *options, const char *name) {
    options_set(options, name, ask_value(options, name));
}

/* Reviewing. */

static void add_value(struct text *text, const json_t *value) {
    if (json_is_integer(value))
        text_printf(text, "%d", (int)json_integer_value(value));
    else if (json_is_boolean(value))
        text_add(text, words_label(json_is_true(value) ? "true" : "false"));
    else
        text_add(text, value ? words_label(string_of(value)) : WORDS("Not set", "Sin elegir"));
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (i) text_add(text, ", ");
        add_value(text, json_array_get(value, i));
    }
}

static json_t *rules_menu(const struct options *options) {
    json_t *menu = json_array(), *option;
    const char *name;
    menu_add(menu, (struct words){"done", "Done, play with these", "Listo, jugar con estas"});
    json_object_foreach (options->offered, name, option) {
        if (strcmp(name, "variant") == 0 || !applies(options, name)) continue;
        struct text value = {0};
        add_value(&value, value_of(options, name));
        menu_add(menu, words_for(name));
        menu_note(menu, value.data);
        text_free(&value);
    }
    return menu;
}

void options_review(struct options *options) {
    const char *question = WORDS("Change a house rule?", "¿Cambiamos alguna regla de la casa?");
    for (bool is_done = false; !is_done;) {
        json_t *menu = rules_menu(options);
        int chosen = menu_choose(question, json_incref(menu), 0);
        is_done = chosen == 0;
        if (!is_done) options_ask(options, string_at(json_array_get(menu, chosen), "id"));
        json_decref(menu);
    }
}
