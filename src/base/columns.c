#include "base/columns.h"

#include <limits.h>
#include <string.h>
#include <utf8proc.h>

#define ELLIPSIS "..."

/* Takes characters for as long as there is room, and gives their bytes. */
static size_t take(const char *string, int *room) {
    size_t size = 0;
    while (string[size]) {
        int32_t character;
        utf8proc_ssize_t bytes = utf8proc_iterate((const uint8_t *)string + size, -1, &character);
        int width = bytes > 0 ? utf8proc_charwidth(character) : 1;
        if (width > *room) break;
        *room -= width;
        size += bytes > 0 ? (size_t)bytes : 1;
    }
    return size;
}

static size_t bytes_within(const char *string, int columns) {
    return take(string, &columns);
}

int columns_of(const char *string) {
    int room = INT_MAX;
    take(string, &room);
    return INT_MAX - room;
}

void columns_add_cut(struct text *text, const char *string, int columns) {
    if (columns_of(string) <= columns) {
        text_add(text, string);
        return;
    }
    text_add_bytes(text, string, bytes_within(string, columns - (int)strlen(ELLIPSIS)));
    text_add(text, ELLIPSIS);
}

static size_t words_within(const char *line, int columns) {
    size_t size = bytes_within(line, columns), end = size;
    if (!line[size]) return size;
    while (end && (line[end] != ' ' || line[end - 1] == ' ')) end--;
    return end ? end : size;
}

void columns_add_wrapped(struct text *text, const char *line, int indent) {
    int margin = 0;
    do {
        size_t size = words_within(line, LINE_COLUMNS - margin);
        text_printf(text, "%*s%.*s\n", margin, "", (int)size, line);
        line += size + strspn(line + size, " ");
        margin = indent;
    } while (*line);
}
