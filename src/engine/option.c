#include "engine/option.h"

#include "base/member.h"
#include "base/phrase.h"
#include "engine/rules.h"

#include <assert.h>
#include <string.h>

enum { OPTIONS_MAX = 32 };

static int get(const void *state, struct field field, int index) {
    const void *first = (const char *)state + field.offset;
    return field.size == 1 ? ((const uint8_t *)first)[index] : ((const uint16_t *)first)[index];
}

static void set(void *state, struct field field, int index, int value) {
    assert(field.size <= 2 && value >= 0 && value < 1 << 8 * field.size);
    void *first = (char *)state + field.offset;
    if (field.size == 1)
        ((uint8_t *)first)[index] = value;
    else
        ((uint16_t *)first)[index] = value;
}

static const struct game_option *find(const struct game_option table[], const char *name) {
    while (strcmp(table->name, name) != 0) table++;
    return table;
}

static bool has_what_it_requires(const struct game_option table[], const struct game_option *option,
                                 const void *state) {
    if (!option->requires.option) return true;
    const struct game_option *other = find(table, option->requires.option);
    return names_find(option->requires.choices, other->choices[get(state, other->field, 0)]) >= 0;
}

/* One value, or one item of a list. NULL for a number that is not set. */
static json_t *value_json(const struct game_option *option, int value) {
    if (option->type == OPTION_FLAG) return json_boolean(value);
    if (option->choices) return json_string(option->choices[value]);
    return value < option->min ? NULL : json_integer(value);
}

/* Describing. */

/* Every value that it may have, if those are few; or else NULL. */
static json_t *values_json(const struct game_option *option) {
    if (option->type == OPTION_NUMBER && !option->step) return NULL;
    if (option->type == OPTION_FLAG) return json_pack("[bb]", false, true);
    json_t *values = json_array();
    for (int i = 0; option->choices && option->choices[i]; i++)
        json_array_append_new(values, value_json(option, i));
    for (int n = option->min; option->step && n <= option->max; n += option->step)
        json_array_append_new(values, value_json(option, n));
    return values;
}

static json_t *seats_json(const struct game_option *option) {
    json_t *values = values_json(option), *seats = json_object(), *value;
    size_t i;
    json_array_foreach (values, i, value) {
        const char *name = json_is_boolean(value)   ? json_is_true(value) ? "true" : "false"
                           : json_is_integer(value) ? DIGITS((int)json_integer_value(value))
                                                    : json_string_value(value);
        member_put(seats, name,
                   json_pack("{si si}", "min", option->seats[i].min, "max", option->seats[i].max));
    }
    json_decref(values);
    return seats;
}

static json_t *defaults_json(const struct game_option *option) {
    json_t *defaults = json_object();
    for (int seats = 2; seats <= SEATS_MAX; seats++)
        member_put(defaults, DIGITS(seats), value_json(option, option->usual_by_seats[seats - 2]));
    return defaults;
}

static json_t *requirement_json(const struct game_option *option) {
    const char *const *choices = option->requires.choices;
    if (!choices[1]) return json_pack("{ss}", option->requires.option, *choices);
    json_t *list = json_array();
    while (*choices) json_array_append_new(list, json_string(*choices++));
    return json_pack("{so}", option->requires.option, list);
}

static json_t *describe(const struct game_option *option) {
    static const char *const types[] = {[OPTION_FLAG] = "boolean",
                                        [OPTION_NUMBER] = "integer",
                                        [OPTION_CHOICE] = "string",
                                        [OPTION_SEAT_CHOICE] = "array"};
    bool is_list = option->type == OPTION_SEAT_CHOICE;
    json_t *json = json_pack("{ss so?}", "type", types[option->type], "default",
                             is_list ? NULL : value_json(option, option->usual));
    if (option->type == OPTION_NUMBER) {
        member_put(json, "minimum", json_integer(option->min));
        member_put(json, "maximum", json_integer(option->max));
    }
    if (option->type == OPTION_CHOICE || option->step)
        member_put(json, "enum", values_json(option));
    if (is_list)
        member_put(json, "items",
                   json_pack("{ss so}", "type", "string", "enum", values_json(option)));
    if (option->usual_by_seats) member_put(json, "defaults", defaults_json(option));
    if (option->seats) member_put(json, "seats", seats_json(option));
    if (option->excludes) member_put(json, "excludes", json_pack("[s]", option->excludes));
    if (option->requires.option) member_put(json, "requires", requirement_json(option));
    return json;
}

json_t *options_describe(const struct game_option table[]) {
    json_t *all = json_object();
    for (; table->name; table++) member_put(all, table->name, describe(table));
    return all;
}

/* Reading. */

bool options_read_item(const struct game_option *option, void *state, int seat, const json_t *given,
                       struct error *error) {
    int choice;
    if (!value_choice(json_string_value(given), option->item, option->choices, &choice, error))
        return false;
    for (int other = 0; other < seat; other++)
        if (get(state, option->field, other) == choice)
            return invalid(error, "Seats %d and %d are both %s; each needs its own %s.", other,
                           seat, option->choices[choice], option->item);
    set(state, option->field, seat, choice);
    return true;
}

static bool read_list(const struct game_option *option, void *state, const json_t *given,
                      struct error *error) {
    json_t *list = NULL;
    if (!member_array(given, option->name, 2, SEATS_MAX, &list, error)) return false;
    int count = (int)json_array_size(list);
    for (int seat = 0; seat < count; seat++)
        if (!options_read_item(option, state, seat, json_array_get(list, seat), error))
            return fail_at_item(error, option->name, seat);
    set(state, option->count, 0, count);
    return true;
}

static bool read_number(const struct game_option *option, const json_t *given, int *value,
                        struct error *error) {
    bool is_within = member_int(given, option->name, option->min, option->max, value, error);
    if (!option->step || !member_get(given, option->name)) return is_within;
    if (is_within && (*value - option->min) % option->step == 0) return true;
    struct text lower = {0};
    for (int n = option->min; n < option->max; n += option->step)
        text_printf(&lower, "%s%d", lower.size ? ", " : "", n);
    error_set(error, ERROR_INVALID_REQUEST, "\"%s\" must be %s or %d.", option->name, lower.data,
              option->max);
    text_free(&lower);
    return fail_in(error, option->name);
}

static bool read_value(const struct game_option *option, void *state, const json_t *given,
                       struct error *error) {
    const char *name = option->name;
    int value = option->usual;
    bool flag = value, is_sound;
    switch (option->type) {
    case OPTION_FLAG:
        is_sound = member_bool(given, name, &flag, error);
        value = flag;
        break;
    case OPTION_NUMBER: is_sound = read_number(option, given, &value, error); break;
    case OPTION_CHOICE:
        is_sound = member_choice(given, name, option->choices, &value, error);
        break;
    default: return read_list(option, state, given, error);
    }
    set(state, option->field, 0, value);
    return is_sound;
}

static bool refuse_without_requirement(const struct game_option *option, struct error *error) {
    error_set(error, ERROR_INVALID_REQUEST, "\"%s\" is only for the %s", option->name,
              option->requires.option);
    names_offer(option->requires.choices, error);
    return fail_in(error, option->name);
}

/* Of two that exclude each other, the later in the table is blamed. */
static bool check_applies(const struct game_option table[], const struct game_option *option,
                          void *state, const json_t *given, struct error *error) {
    bool is_excluded = option->excludes && member_get(given, option->excludes);
    if (is_excluded) set(state, option->field, 0, 0);
    if (!member_get(given, option->name)) return true;
    if (is_excluded && find(table, option->excludes) < option)
        return invalid_member(error, option->name, "Give either \"%s\" or \"%s\", not both.",
                              option->name, option->excludes);
    return has_what_it_requires(table, option, state) || refuse_without_requirement(option, error);
}

bool options_read(const struct game_option table[], void *state, json_t *given,
                  struct error *error) {
    const char *names[OPTIONS_MAX + 1] = {0};
    for (int i = 0; table[i].name; i++) {
        assert(i < OPTIONS_MAX);
        names[i] = table[i].name;
    }
    if (!member_only(given, names, error)) return false;
    for (const struct game_option *option = table; option->name; option++)
        if (!read_value(option, state, given, error)) return false;
    for (const struct game_option *option = table; option->name; option++)
        if (!check_applies(table, option, state, given, error)) return false;
    return true;
}

void options_suit_seats(const struct game_option table[], void *state, const json_t *given,
                        int seats) {
    for (const struct game_option *option = table; option->name; option++)
        if (option->usual_by_seats && !member_get(given, option->name))
            set(state, option->field, 0, option->usual_by_seats[seats - 2]);
}

/* Combining and comparing. */

static bool gives_way(const struct game_option *option, const json_t *given) {
    const char *required =
        option->requires.option ? member_text(given, option->requires.option) : NULL;
    return (option->excludes && member_get(given, option->excludes)) ||
           (required && names_find(option->requires.choices, required) < 0);
}

void options_override(const struct game_option table[], json_t *options, json_t *given) {
    for (const struct game_option *option = table; option->name; option++)
        if (gives_way(option, given)) json_object_del(options, option->name);
    const char *name;
    json_t *value;
    json_object_foreach (given, name, value)
        if (!json_is_null(value) || !member_get(options, name))
            json_object_set(options, name, value);
}

static bool agree_in(const struct game_option *option, const json_t *options,
                     const json_t *preset) {
    json_t *own = member_get(options, option->name), *due = member_get(preset, option->name);
    if (option->is_length) return !due || json_equal(own, due);
    json_t *usual = value_json(option, option->usual);
    bool is_same = own == due || json_equal(own ? own : usual, due ? due : usual);
    json_decref(usual);
    return is_same;
}

bool options_agree(const struct game_option table[], const json_t *compared, const json_t *options,
                   const json_t *preset) {
    for (const struct game_option *option = table; option->name; option++)
        if (member_get(compared, option->name) && !agree_in(option, options, preset)) return false;
    return true;
}

/* Writing back. */

static json_t *option_json(const struct game_option *option, const void *state) {
    if (option->type != OPTION_SEAT_CHOICE) return value_json(option, get(state, option->field, 0));
    json_t *list = json_array();
    for (int seat = 0; seat < get(state, option->count, 0); seat++)
        json_array_append_new(list, value_json(option, get(state, option->field, seat)));
    return list;
}

json_t *options_json(const struct game_option table[], const void *state) {
    json_t *all = json_object();
    for (const struct game_option *option = table; option->name; option++) {
        json_t *value =
            has_what_it_requires(table, option, state) ? option_json(option, state) : NULL;
        if (value) member_put(all, option->name, value);
    }
    return all;
}
