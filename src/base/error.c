#include "base/error.h"

#include "base/phrase.h"

#include <stdio.h>
#include <string.h>

static void add_blank(struct text *wording, const char *name, const char *value) {
    text_printf(wording, "\t%s\t%s", name, value);
    text_make_printable(wording->data + wording->size - strlen(value));
}

/* Takes both texts. */
static void finish(struct error *error, struct text detail, struct text wording) {
    COPY_STRING(error->detail, detail.data);
    text_make_printable(error->detail);
    COPY_STRING(error->wording, wording.size < sizeof error->wording ? wording.data : "");
    text_free(&detail);
    text_free(&wording);
}

/* How much the format prints before `end`. */
__attribute__((format(printf, 1, 0))) static size_t
printed_before(const char *format, const char *end, va_list arguments) {
    struct text start = {0};
    text_add_bytes(&start, format, (size_t)(end - format));
    va_list copy;
    va_copy(copy, arguments);
    int size =
        vsnprintf(NULL, 0, start.data, copy); /* NOLINT(clang-diagnostic-format-nonliteral) */
    va_end(copy);
    text_free(&start);
    return (size_t)size;
}

/* Each argument is cut out of the printed sentence, so that its type need not be known. */
__attribute__((format(printf, 2, 0))) static void print(struct error *into, const char *format,
                                                        va_list arguments) {
    struct text detail = {0}, wording = {0}, value = {0};
    va_list copy;
    va_copy(copy, arguments);
    text_vprintf(&detail, format, copy);
    va_end(copy);
    text_add(&wording, format);
    int count = 0;
    for (const char *mark = format, *end; (mark = strchr(mark, '%')); mark = end) {
        end = mark + strcspn(mark + 1, "%cdfgsu") + 2;
        if (mark[1] == '%') continue;
        size_t start = printed_before(format, mark, arguments);
        value.size = 0;
        text_add_bytes(&value, detail.data + start, printed_before(format, end, arguments) - start);
        count++;
        add_blank(&wording, DIGITS(count), value.data);
    }
    text_free(&value);
    finish(into, detail, wording);
}

void error_set(struct error *error, enum error_code code, const char *format, ...) {
    struct error fresh = {.code = code}; /* a copy, since an argument may be the old detail */
    va_list arguments;
    va_start(arguments, format);
    print(&fresh, format, arguments);
    va_end(arguments);
    *error = fresh;
}

void error_say(struct error *error, enum error_code code, const char *const key_and_blanks[]) {
    const char *key = *key_and_blanks, *const *blanks = key_and_blanks + 1;
    struct text detail = {0}, wording = {0};
    phrase_fill(&detail, phrase_of(json_object_get(phrase_files(), PHRASES_FALLBACK), key), blanks,
                NULL);
    text_add(&wording, key);
    for (; *blanks; blanks += 2) add_blank(&wording, blanks[0], blanks[1]);
    *error = (struct error){.code = code};
    finish(error, detail, wording);
}

/* If both do not fit, the first is cut short. */
static void join(struct error *into, const struct error *first, const struct error *second) {
    struct text detail = {0}, wording = {0};
    int room = (int)(sizeof into->detail - strlen(second->detail)) - 2;
    text_printf(&detail, "%.*s %s", room, first->detail, second->detail);
    if (*first->wording && *second->wording)
        text_printf(&wording, "%s\n%s", first->wording, second->wording);
    finish(into, detail, wording);
}

void error_add(struct error *error, const char *format, ...) {
    struct error more;
    va_list arguments;
    va_start(arguments, format);
    print(&more, format, arguments);
    va_end(arguments);
    join(error, error, &more);
}

void error_precede(struct error *error, const char *format, ...) {
    struct error more;
    va_list arguments;
    va_start(arguments, format);
    print(&more, format, arguments);
    va_end(arguments);
    join(error, &more, error);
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
