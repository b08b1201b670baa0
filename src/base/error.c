#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(struct error *error, enum error_code code, const char *format, ...) {
    struct error fresh = {.code = code}; /* a copy, since an argument may be the old detail */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.detail, sizeof fresh.detail, format, arguments);
    va_end(arguments);
    text_make_printable(fresh.detail);
    *error = fresh;
}

void error_prefix(struct error *error, const char *member) {
    struct text pointer = {0};
    text_add(&pointer, "/");
    for (const char *c = member; *c; c++) {
        if (*c == '~' || *c == '/')
            text_add(&pointer, *c == '~' ? "~0" : "~1");
        else
            text_add_bytes(&pointer, c, 1);
    }
    text_add(&pointer, error->pointer);
    /* If the name does not fit in the pointer, it points at the enclosing object instead. */
    bool fits = pointer.size < sizeof error->pointer;
    snprintf(error->pointer, sizeof error->pointer, "%s", fits ? pointer.data : "");
    text_free(&pointer);
}

void error_prefix_index(struct error *error, size_t index) {
    char digits[24];
    snprintf(digits, sizeof digits, "%zu", index);
    error_prefix(error, digits);
}

void error_rename(struct error *error, const char *from, const char *to) {
    size_t size = strlen(from);
    if (!*error->pointer || strcspn(error->pointer + 1, "/") != size ||
        strncmp(error->pointer + 1, from, size) != 0)
        return;
    memmove(error->pointer, error->pointer + 1 + size, strlen(error->pointer) - size);
    error_prefix(error, to);
}
