#include "base/json_writer.h"

#include <assert.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { NUMBER_BYTES = sizeof "-9223372036854775808" };

/* Each `put` writes where room has been made, and returns the place after what it wrote. */

static inline size_t room_for(const char *word) {
    return strlen(word) * strlen("\\u0000") + sizeof "\"\"";
}

/* The game's words need no escapes, but a copy of a damaged row must still be JSON. */
static inline char *put_quoted(char *at, const char *word) {
    *at++ = '"';
    for (unsigned char c; (c = *word++);) {
        if (c < ' ' || c == '"' || c == '\\')
            at += sprintf(at, "\\u%04x", c);
        else
            *at++ = (char)c;
    }
    *at++ = '"';
    return at;
}

static inline char *put_number(char *at, long long number) {
    unsigned long long size = number < 0 ? -(unsigned long long)number : (unsigned long long)number;
    if (number < 0) *at++ = '-';
    char *end = at + 1;
    for (unsigned long long rest = size; rest > 9; rest /= 10) end++;
    for (char *digit = end - 1; digit > at; size /= 10) *digit-- = (char)('0' + size % 10);
    *at = (char)('0' + size);
    return end;
}

static enum showing showing_of(const struct json_writer *writer, const char *name) {
    const struct json_filter *filter = writer->filter;
    const struct json_level *level = &writer->levels[writer->depth];
    if (name)
        return filter->show(filter, level->name ? level->name : filter->root, level->type, name);
    bool is_listed =
        level->count < (int)sizeof filter->items * CHAR_BIT && filter->items >> level->count & 1;
    return !level->shows_some_items || is_listed ? SHOW_VALUE : SHOW_NULL;
}

/* Writes the comma and the name that come before a value, and makes so much room after them. */
static inline char *put_lead(struct json_writer *writer, const char *name, size_t room) {
    char *at = text_make_room(writer->out, 2 + (name ? room_for(name) : 0) + room);
    if (writer->levels[writer->depth].count++) *at++ = ',';
    if (!name) return at;
    at = put_quoted(at, name);
    *at++ = ':';
    return at;
}

/* Asks the filter about a value. If it may not be shown, this writes what stands in its place,
 * and returns SHOW_NULL. */
static enum showing screen(struct json_writer *writer, const char *name, bool is_array) {
    if (writer->skipped_depth) return SHOW_NULL;
    enum showing showing = showing_of(writer, name);
    if (showing == SHOW_VALUE || (showing == SHOW_SOME_ITEMS && is_array)) return showing;
    char *at = put_lead(writer, name, sizeof "null");
    text_end_at(writer->out, stpcpy(at, showing == SHOW_EMPTY_ARRAY ? "[]" : "null"));
    return SHOW_NULL;
}

/* For a value that has no parts to hide. */
static inline bool is_shown(struct json_writer *writer, const char *name) {
    return !writer->filter || screen(writer, name, false) == SHOW_VALUE;
}

static inline void write_literal(struct json_writer *writer, const char *name, const char *json) {
    if (!is_shown(writer, name)) return;
    size_t size = strlen(json);
    text_end_at(writer->out, mempcpy(put_lead(writer, name, size), json, size));
}

static void open_level(struct json_writer *writer, const char *name, const char *type,
                       bool is_array) {
    enum showing showing = writer->filter ? screen(writer, name, is_array) : SHOW_VALUE;
    if (showing == SHOW_NULL) {
        writer->skipped_depth++;
        return;
    }
    char *at = put_lead(writer, name, 1);
    *at++ = is_array ? '[' : '{';
    text_end_at(writer->out, at);
    assert(writer->depth < JSON_DEPTH_MAX);
    struct json_level *outer = &writer->levels[writer->depth++];
    outer[1] = (struct json_level){.name = name ? name : outer->name,
                                   .type = type,
                                   .is_array = is_array,
                                   .shows_some_items = showing == SHOW_SOME_ITEMS};
}

static void close_level(struct json_writer *writer) {
    char *at = text_make_room(writer->out, 1);
    *at++ = writer->levels[writer->depth--].is_array ? ']' : '}';
    text_end_at(writer->out, at);
}

void write_object(struct json_writer *writer, const char *name) {
    open_level(writer, name, NULL, false);
}

void write_typed_object(struct json_writer *writer, const char *type) {
    open_level(writer, NULL, type, false);
    write_word(writer, "type", type);
}

void write_array(struct json_writer *writer, const char *name) {
    open_level(writer, name, NULL, true);
}

void write_end(struct json_writer *writer) {
    if (writer->skipped_depth)
        writer->skipped_depth--;
    else
        close_level(writer);
}

void write_null(struct json_writer *writer, const char *name) {
    write_literal(writer, name, "null");
}

void write_bool(struct json_writer *writer, const char *name, bool value) {
    write_literal(writer, name, value ? "true" : "false");
}

void write_number(struct json_writer *writer, const char *name, long long number) {
    if (is_shown(writer, name))
        text_end_at(writer->out, put_number(put_lead(writer, name, NUMBER_BYTES), number));
}

void write_pair(struct json_writer *writer, const char *name, int first, int second) {
    if (!is_shown(writer, name)) return;
    char *at = put_lead(writer, name, 2 * NUMBER_BYTES + sizeof "[,]");
    *at++ = '[';
    at = put_number(at, first);
    *at++ = ',';
    at = put_number(at, second);
    *at++ = ']';
    text_end_at(writer->out, at);
}

void write_number_unless(struct json_writer *writer, const char *name, int number, int none) {
    if (number == none)
        write_null(writer, name);
    else
        write_number(writer, name, number);
}

void write_word(struct json_writer *writer, const char *name, const char *word) {
    if (!word)
        write_null(writer, name);
    else if (is_shown(writer, name))
        text_end_at(writer->out, put_quoted(put_lead(writer, name, room_for(word)), word));
}

void write_bytes(struct json_writer *writer, const char *name, const uint8_t numbers[], int count) {
    write_array(writer, name);
    for (int i = 0; i < count; i++) write_number(writer, NULL, numbers[i]);
    write_end(writer);
}

void write_set(struct json_writer *writer, const char *name, unsigned set) {
    write_array(writer, name);
    for (; set; set &= set - 1) write_number(writer, NULL, __builtin_ctz(set));
    write_end(writer);
}

void write_copied_members(struct json_writer *writer, json_t *object) {
    const char *name;
    json_t *value;
    json_object_foreach (object, name, value) write_copy(writer, name, value);
}

static void copy_container(struct json_writer *writer, const char *name, json_t *value) {
    open_level(writer, name, json_string_value(json_object_get(value, "type")),
               json_is_array(value));
    write_copied_members(writer, value);
    for (size_t i = 0; i < json_array_size(value); i++)
        write_copy(writer, NULL, json_array_get(value, i));
    write_end(writer);
}

static void copy_real(struct json_writer *writer, const char *name, json_t *value) {
    struct text digits = {0};
    text_add_json(&digits, json_incref(value));
    write_literal(writer, name, digits.data);
    text_free(&digits);
}

/* Only a damaged row nests too deeply, and it is cut off with null. */
void write_copy(struct json_writer *writer, const char *name, json_t *value) {
    bool is_container = json_is_object(value) || json_is_array(value);
    if (json_is_integer(value))
        write_number(writer, name, json_integer_value(value));
    else if (json_is_boolean(value))
        write_bool(writer, name, json_is_true(value));
    else if (is_container && writer->depth < JSON_DEPTH_MAX)
        copy_container(writer, name, value);
    else if (json_is_real(value))
        copy_real(writer, name, value);
    else
        write_word(writer, name, json_string_value(value));
}

void write_verbatim(struct json_writer *writer, const char *name, const char *json) {
    assert(!writer->filter);
    write_literal(writer, name, json);
}

void write_verbatim_members(struct json_writer *writer, const char *object) {
    size_t size = strlen(object) - 2;
    text_end_at(writer->out, mempcpy(put_lead(writer, NULL, size), object + 1, size));
}

void write_jansson_members(struct json_writer *writer, json_t *object) {
    assert(!writer->filter && json_object_size(object));
    text_end_at(writer->out, put_lead(writer, NULL, 0));
    text_add_json_members(writer->out, object);
}
