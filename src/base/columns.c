#include "base/columns.h"

#include "base/utf8.h"

#include <limits.h>
#include <string.h>
#include <unicode/uchar.h>

#define ELLIPSIS "..."

static int width_of(int32_t character) {
    enum { SOFT_HYPHEN = 0xAD };
    if (character == NOT_UTF8 || character == SOFT_HYPHEN) return 1;
    uint32_t unspaced = U_GC_M_MASK | U_GC_CC_MASK | U_GC_CF_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK;
    if (U_GET_GC_MASK(character) & unspaced) return 0;
    int width = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

/* Takes characters for as long as there is room, and gives their bytes. */
static size_t take(const char *string, int *room) {
    const char *end = string;
    for (const char *next = string; *next; end = next) {
        int width = width_of(utf8_take(&next));
        if (width > *room) break;
        *room -= width;
    }
    return (size_t)(end - string);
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
