#include "base/json_writer.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

static inline void add_character(struct text *out, char character) {
    *text_extend(out, 1) = character;
}

static inline bool needs_escape(char character) {
    return (unsigned char)character < ' ' || character == '"' || character == '\\';
}

/* The game's words need no escapes, but a copy of a damaged row must still be JSON. */
static void add_quoted(struct text *out, const char *word) {
    add_character(out, '"');
    for (;;) {
        size_t size = 0;
        while (!needs_escape(word[size])) size++;
        memcpy(text_extend(out, size), word, size);
        if (!word[size]) break;
        text_printf(out, "\\u%04x", word[size]);
        word += size + 1;
    }
    add_character(out, '"');
}

static void add_digits(struct text *out, unsigned long long number) {
    if (number > 9) add_digits(out, number / 10);
    add_character(out, (char)('0' + number % 10));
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

static inline void add_lead(struct json_writer *writer, const char *name) {
    if (writer->levels[writer->depth].count++) add_character(writer->out, ',');
    if (!name) return;
    add_quoted(writer->out, name);
    add_character(writer->out, ':');
}

static enum showing begin_filtered(struct json_writer *writer, const char *name, bool is_array) {
    if (writer->skipped_depth) return SHOW_NULL;
    enum showing showing = showing_of(writer, name);
    add_lead(writer, name);
    if (showing == SHOW_VALUE || (showing == SHOW_SOME_ITEMS && is_array)) return showing;
    text_add(writer->out, showing == SHOW_EMPTY_ARRAY ? "[]" : "null");
    return SHOW_NULL;
}

/* Every value starts here. Returns SHOW_NULL if it is not to be written, having written what stands
 * in its place. */
static inline enum showing begin_value(struct json_writer *writer, const char *name,
                                       bool is_array) {
    if (writer->filter) return begin_filtered(writer, name, is_array);
    add_lead(writer, name);
    return SHOW_VALUE;
}

static inline bool begin_scalar(struct json_writer *writer, const char *name) {
    return begin_value(writer, name, false) == SHOW_VALUE;
}

static void open_level(struct json_writer *writer, const char *name, const char *type,
                       bool is_array) {
    enum showing showing = begin_value(writer, name, is_array);
    if (showing == SHOW_NULL) {
        writer->skipped_depth++;
        return;
    }
    assert(writer->depth < JSON_DEPTH_MAX);
    struct json_level *outer = &writer->levels[writer->depth++];
    outer[1] = (struct json_level){.name = name ? name : outer->name,
                                   .type = type,
                                   .is_array = is_array,
                                   .shows_some_items = showing == SHOW_SOME_ITEMS};
    add_character(writer->out, is_array ? '[' : '{');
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
        add_character(writer->out, writer->levels[writer->depth--].is_array ? ']' : '}');
}

void write_null(struct json_writer *writer, const char *name) {
    if (begin_scalar(writer, name)) text_add(writer->out, "null");
}

void write_bool(struct json_writer *writer, const char *name, bool value) {
    if (begin_scalar(writer, name)) text_add(writer->out, value ? "true" : "false");
}

void write_number(struct json_writer *writer, const char *name, long long number) {
    if (!begin_scalar(writer, name)) return;
    if (number < 0) add_character(writer->out, '-');
    add_digits(writer->out, number < 0 ? -(unsigned long long)number : (unsigned long long)number);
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
    else if (begin_scalar(writer, name))
        add_quoted(writer->out, word);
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

/* Only a damaged row nests too deeply, and it is cut off with null. */
void write_copy(struct json_writer *writer, const char *name, json_t *value) {
    bool is_container = json_is_object(value) || json_is_array(value);
    if (json_is_integer(value))
        write_number(writer, name, json_integer_value(value));
    else if (json_is_boolean(value))
        write_bool(writer, name, json_is_true(value));
    else if (is_container && writer->depth < JSON_DEPTH_MAX)
        copy_container(writer, name, value);
    else if (!json_is_real(value))
        write_word(writer, name, json_string_value(value));
    else if (begin_scalar(writer, name))
        text_add_json(writer->out, json_incref(value));
}

void write_verbatim(struct json_writer *writer, const char *name, const char *json) {
    assert(!writer->filter);
    if (begin_scalar(writer, name)) text_add(writer->out, json);
}

void write_jansson_members(struct json_writer *writer, json_t *object) {
    assert(!writer->filter && json_object_size(object));
    begin_scalar(writer, NULL);
    text_add_json_members(writer->out, object);
}
