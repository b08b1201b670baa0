/* A growing string. Start from {0}; after any addition `data` ends in a NUL. */
#ifndef TAPETE_TEXT_H
#define TAPETE_TEXT_H

#include <jansson.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

struct text {
    char *data;
    size_t size, capacity;
};

void text_add(struct text *text, const char *string);
void text_add_bytes(struct text *text, const char *bytes, size_t size);
void text_printf(struct text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));
void text_vprintf(struct text *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
void text_free(struct text *text); /* and leaves it empty, ready for more */

void text_grow(struct text *text, size_t size); /* its capacity, to take so many more bytes */

/* For writing in place: make room for at most so many bytes, fill some, and say where they end. */
static inline char *text_make_room(struct text *text, size_t size) {
    if (text->size + size >= text->capacity) text_grow(text, size);
    return text->data + text->size;
}

static inline void text_end_at(struct text *text, char *end) {
    text->size = (size_t)(end - text->data);
    *end = '\0';
}

/* Each has jansson write it, compactly, and takes the caller's reference. */
void text_add_json(struct text *text, json_t *json);           /* with fractions of 6 digits */
void text_add_precise_json(struct text *text, json_t *json);   /* of 15 */
void text_add_json_members(struct text *text, json_t *object); /* without its braces */

/* The same with jansson's own flags, and the caller keeps its reference. */
void text_add_json_as(struct text *text, const json_t *json, size_t flags);

/* Copies into an array, cutting what does not fit. NULL copies as the empty string. */
#define COPY_STRING(array, string) text_copy(array, sizeof(array), string)
void text_copy(char *array, size_t size, const char *string);

static inline const char *text_or_null(const char *string) {
    return *string ? string : NULL;
}

int text_count_characters(const char *utf8);

/* Puts a question mark for each byte of a control character, a line or paragraph separator or a
 * bidirectional control, and for each that is not UTF-8. */
void text_make_printable(char *string);

/* Reads a whole decimal number within the range, and nothing else. */
bool text_to_number(const char *string, long long min, long long max, long long *number);

bool text_matches(const char *string, const char *pattern); /* as a shell's wildcards do */

/* Even if mistyped. It may then hold a password, so no error may repeat it. */
bool text_is_meant_as_url(const char *string);

#endif
