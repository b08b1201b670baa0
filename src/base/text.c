#include "base/text.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <ctype.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 1000 }; /* most snapshots fit, and malloc is quickest up to here */

void text_grow(struct text *text, size_t size) {
    size_t doubled = text->capacity ? 2 * text->capacity : FIRST_CAPACITY;
    text->capacity = doubled > text->size + size ? doubled : text->size + size + 1;
    text->data = memory_resize(text->data, text->capacity);
}

void text_add_bytes(struct text *text, const char *bytes, size_t size) {
    text_end_at(text, mempcpy(text_make_room(text, size), bytes, size));
}

void text_add(struct text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_vprintf(struct text *text, const char *format, va_list arguments) {
    char *end = text_make_room(text, 0);
    size_t room = text->capacity - text->size;
    va_list copy;
    va_copy(copy, arguments);
    size_t size = (size_t)vsnprintf(end, room, format, copy);
    va_end(copy);
    end = text_make_room(text, size);
    text->size += size;
    if (size >= room) vsnprintf(end, size + 1, format, arguments);
}

void text_printf(struct text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

void text_free(struct text *text) {
    free(text->data);
    *text = (struct text){0};
}

static int add_dumped(const char *bytes, size_t size, void *text) {
    text_add_bytes(text, bytes, size);
    return 0;
}

void text_add_json_as(struct text *text, const json_t *json, size_t flags) {
    json_dump_callback(json, add_dumped, text, flags | JSON_COMPACT);
}

static void dump(struct text *text, json_t *json, size_t flags) {
    text_add_json_as(text, json, flags);
    json_decref(json);
}

void text_add_json(struct text *text, json_t *json) {
    dump(text, json, JSON_ENCODE_ANY | JSON_REAL_PRECISION(6));
}

void text_add_precise_json(struct text *text, json_t *json) {
    dump(text, json, JSON_REAL_PRECISION(15));
}

void text_add_json_members(struct text *text, json_t *object) {
    dump(text, object, JSON_EMBED | JSON_REAL_PRECISION(6));
}

void text_copy(char *array, size_t size, const char *string) {
    size_t length = string ? strnlen(string, size - 1) : 0;
    if (length) memcpy(array, string, length);
    array[length] = '\0';
}

/* Whether it can break a line, reorder one, or command a terminal. */
static bool is_control(int32_t character) {
    enum { ARABIC_MARK = 0x061C, LEFT_TO_RIGHT_MARK = 0x200E, RIGHT_TO_LEFT_MARK = 0x200F };
    enum { LINE_SEPARATOR = 0x2028, LAST_OVERRIDE = 0x202E };
    enum { FIRST_ISOLATE = 0x2066, LAST_ISOLATE = 0x2069 };
    return utf8_is_control(character) || character == ARABIC_MARK ||
           character == LEFT_TO_RIGHT_MARK || character == RIGHT_TO_LEFT_MARK ||
           (character >= LINE_SEPARATOR && character <= LAST_OVERRIDE) ||
           (character >= FIRST_ISOLATE && character <= LAST_ISOLATE);
}

void text_make_printable(char *string) {
    for (const char *next = string; *next;) {
        char *start = string + (next - string);
        int32_t character = utf8_take(&next);
        if (character == NOT_UTF8 || is_control(character)) memset(start, '?', next - start);
    }
}

int text_count_characters(const char *utf8) {
    int count = 0;
    for (; *utf8; utf8++) count += (*utf8 & 0xC0) != 0x80;
    return count;
}

bool text_to_number(const char *string, long long min, long long max, long long *number) {
    if (!isdigit((unsigned char)string[*string == '-'])) return false;
    char *end;
    errno = 0;
    long long value = strtoll(string, &end, 10);
    if (errno || *end || value < min || value > max) return false;
    *number = value;
    return true;
}

bool text_matches(const char *string, const char *pattern) {
    return fnmatch(pattern, string, 0) == 0;
}

bool text_is_meant_as_url(const char *string) {
    return text_matches(string, "*://*") || text_matches(string, "*:*@*") ||
           text_matches(string, "*password=*");
}
