#include "base/json_skim.h"

#include <stdlib.h>

static const char *skip_blanks(const char *at) {
    while (*at && (unsigned char)*at <= ' ') at++;
    return at;
}

static const char *end_of_string(const char *at) {
    for (at++; *at && *at != '"'; at++)
        if (*at == '\\' && at[1]) at++;
    return *at ? at + 1 : NULL;
}

static const char *end_of_container(const char *at) {
    for (int depth = 0; at && *at;) {
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        at = *at == '"' ? end_of_string(at) : at + 1;
        if (!depth) return at;
    }
    return NULL;
}

const char *skim_end(const char *value) {
    if (!value) return NULL;
    if (*value == '"') return end_of_string(value);
    if (*value == '{' || *value == '[') return end_of_container(value);
    const char *end = value;
    while ((unsigned char)*end > ' ' && *end != ',' && *end != ']' && *end != '}') end++;
    return end > value ? end : NULL;
}

/* What follows that mark, if the mark comes next and is not the last thing in its container. */
static const char *after(const char *at, char mark) {
    if (!at || *(at = skip_blanks(at)) != mark) return NULL;
    at = skip_blanks(at + 1);
    return *at && *at != ']' && *at != '}' ? at : NULL;
}

const char *skim_first(const char *container) {
    return after(container, container && *container == '[' ? '[' : '{');
}

const char *skim_next(const char *value) {
    return after(skim_end(value), ',');
}

const char *skim_value_of(const char *name) {
    return after(skim_end(name), ':');
}

const char *skim_member(const char *object, const char *name) {
    const char *at = after(object, '{');
    while (at && !skim_is(at, name)) at = skim_next(skim_value_of(at));
    return skim_value_of(at);
}

int skim_numbers(const char *array, int numbers[], int max) {
    int count = 0;
    for (const char *item = after(array, '['); item; item = skim_next(item)) {
        char *end;
        long number = strtol(item, &end, 10);
        if (count == max || end != skim_end(item) || number != (int)number) return 0;
        numbers[count++] = (int)number;
    }
    return count;
}

bool skim_is(const char *value, const char *word) {
    if (!value || *value++ != '"') return false;
    while (*word && *word == *value) word++, value++;
    return !*word && *value == '"';
}
