#include "base/member.h"

#include "base/text.h"

#include <string.h>

json_t *member_parse(const char *bytes, size_t size, struct error *error) {
    size_t mark = size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    json_error_t where;
    json_t *json =
        json_loadb(bytes + mark, size - mark, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &where);
    if (json) return json;
    bool has_nul = json_error_code(&where) == json_error_null_character;
    error_set(error, ERROR_MALFORMED_JSON, "This is not UTF-8 JSON: %s, at line %d, column %d.",
              has_nul ? "a string here cannot hold \\u0000" : where.text, where.line, where.column);
    return NULL;
}

json_t *member_get(const json_t *object, const char *name) {
    json_t *value = json_object_get(object, name);
    return json_is_null(value) ? NULL : value;
}

const char *member_text(const json_t *object, const char *name) {
    return json_string_value(member_get(object, name));
}

const char *string_of(const json_t *value) {
    return json_is_string(value) ? json_string_value(value) : "";
}

const char *string_at(const json_t *object, const char *name) {
    return string_of(json_object_get(object, name));
}

int number_at(const json_t *object, const char *name) {
    return number_at_or(object, name, 0);
}

int number_at_or(const json_t *object, const char *name, int otherwise) {
    const json_t *value = json_object_get(object, name);
    return json_is_integer(value) ? (int)json_integer_value(value) : otherwise;
}

void member_put(json_t *object, const char *name, json_t *value) {
    json_object_set_new_nocheck(object, name, value ? value : json_null());
}

json_t *member_positive(int number) {
    return number ? json_integer(number) : NULL;
}

json_t *member_numbers_json(const int numbers[], int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) json_array_append_new(list, json_integer(numbers[i]));
    return list;
}

json_t *member_set_json(unsigned set) {
    json_t *list = json_array();
    for (; set; set &= set - 1) json_array_append_new(list, json_integer(__builtin_ctz(set)));
    return list;
}

bool member_set_has(const json_t *set, int number) {
    for (size_t i = 0; i < json_array_size(set); i++)
        if (json_integer_value(json_array_get(set, i)) == number) return true;
    return false;
}

int names_find(const char *const names[], const char *name) {
    for (int i = 0; name && names[i]; i++)
        if (strcmp(names[i], name) == 0) return i;
    return -1;
}

void names_offer(const char *const names[], struct error *error) {
    struct text list = {0};
    for (; names[1]; names++) text_printf(&list, "%s\"%s\"", list.size ? ", " : "", *names);
    if (list.size)
        error_add(error, "%s or \"%s\".", list.data, *names);
    else
        error_add(error, "\"%s\".", *names);
    text_free(&list);
}

bool names_allow(const char *const names[], const char *name, struct error *error) {
    if (names_find(names, name) >= 0) return true;
    if (!*names) return invalid(error, "\"%.60s\" is not known here, where no member is.", name);
    error_set(error, ERROR_INVALID_REQUEST, "\"%.60s\" is not known here; use", name);
    names_offer(names, error);
    return false;
}

bool member_only(json_t *object, const char *const names[], struct error *error) {
    if (object && !json_is_object(object)) return invalid(error, "A JSON object is needed here.");
    const char *name;
    json_t *value;
    json_object_foreach (object, name, value) {
        if (!names_allow(names, name, error)) return fail_in(error, name);
    }
    return true;
}

bool member_required(const json_t *object, const char *name, struct error *error) {
    return member_get(object, name) || invalid_member(error, name, "\"%s\" is required.", name);
}

bool member_bool(const json_t *object, const char *name, bool *result, struct error *error) {
    json_t *value = member_get(object, name);
    if (!value) return true;
    if (!json_is_boolean(value))
        return invalid_member(error, name, "\"%s\" must be true or false.", name);
    *result = json_is_true(value);
    return true;
}

bool value_int(const json_t *value, const char *what, int min, int max, int *result,
               struct error *error) {
    double number = json_number_value(value); /* 2.0 is 2: some languages write it that way */
    if (!json_is_number(value) || number < min || number > max || number != (int)number)
        return invalid(error, "\"%s\" must be a whole number from %d to %d.", what, min, max);
    *result = (int)number;
    return true;
}

bool member_int(const json_t *object, const char *name, int min, int max, int *result,
                struct error *error) {
    json_t *value = member_get(object, name);
    return !value || value_int(value, name, min, max, result, error) || fail_in(error, name);
}

bool member_string(const json_t *object, const char *name, int min, int max, const char **result,
                   struct error *error) {
    json_t *value = member_get(object, name);
    if (!value) return true;
    const char *string = json_string_value(value);
    if (!string || text_count_characters(string) < min || text_count_characters(string) > max)
        return invalid_member(error, name, "\"%s\" must be a string of %d to %d characters.", name,
                              min, max);
    *result = string;
    return true;
}

bool value_choice(const char *value, const char *what, const char *const choices[], int *result,
                  struct error *error) {
    int index = names_find(choices, value);
    if (index >= 0) {
        *result = index;
        return true;
    }
    if (value)
        error_set(error, ERROR_INVALID_REQUEST, "\"%s\" cannot be \"%.60s\"; use", what, value);
    else
        error_set(error, ERROR_INVALID_REQUEST, "\"%s\" must be", what);
    names_offer(choices, error);
    return false;
}

bool member_choice(const json_t *object, const char *name, const char *const choices[], int *result,
                   struct error *error) {
    json_t *value = member_get(object, name);
    return !value || value_choice(json_string_value(value), name, choices, result, error) ||
           fail_in(error, name);
}

bool member_either(const json_t *object, const char *name, const char *const choices[],
                   bool *result, struct error *error) {
    int choice = *result;
    if (!member_choice(object, name, choices, &choice, error)) return false;
    *result = choice;
    return true;
}

bool member_array(const json_t *object, const char *name, int min, int max, json_t **result,
                  struct error *error) {
    json_t *value = member_get(object, name);
    if (!value) return true;
    size_t size = json_array_size(value);
    if (json_is_array(value) && size >= (size_t)min && size <= (size_t)max) {
        *result = value;
        return true;
    }
    if (min == max)
        return invalid_member(error, name, "\"%s\" must be an array of %d items.", name, min);
    return invalid_member(error, name, "\"%s\" must be an array of %d to %d items.", name, min,
                          max);
}
