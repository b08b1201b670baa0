#include "games/page.h"

#include <string.h>

enum { NAME_COLUMNS = 50 };

int page_number(const json_t *object, const char *member) {
    return (int)json_integer_value(json_object_get(object, member));
}

int page_item(const json_t *array, size_t index) {
    return (int)json_integer_value(json_array_get(array, index));
}

const char *page_string(const json_t *object, const char *member) {
    const char *string = json_string_value(json_object_get(object, member));
    return string ? string : "";
}

bool page_has_type(const json_t *object, const char *type) {
    return strcmp(page_string(object, "type"), type) == 0;
}

const char *page_name(const struct page *page, int seat) {
    seat = (int)((unsigned)seat % SEATS_MAX);
    return page->seats[seat].name ? page->seats[seat].name : page->seat_title(page, seat);
}

void page_add_names(const struct page *page, const json_t *seats) {
    for (size_t i = 0; i < json_array_size(seats); i++) {
        if (i) page_say(page, " and ", " y ");
        text_add(page->out, page_name(page, page_item(seats, i)));
    }
}

/* How many bytes surely fit. Only a character of three or four can take two columns. */
static int bytes_within(const char *utf8, int columns) {
    int size = 0;
    for (unsigned char byte; (byte = utf8[size]); size++) {
        columns -= byte >= 0xE0 ? 2 : (byte & 0xC0) != 0x80;
        if (columns < 0) break;
    }
    return size;
}

void page_add_seat(const struct page *page, int seat, const char *label) {
    const char *name = page_name(page, seat);
    int size = bytes_within(name, NAME_COLUMNS);
    text_printf(page->out, "%c %s  %.*s%s", seat == page->turn ? '>' : ' ', label, size, name,
                name[size] ? "..." : "");
    if (page->seats[seat].is_cpu) text_add(page->out, " (CPU)");
    if (page->seats[seat].has_resigned) page_say(page, " (resigned)", " (ha abandonado)");
    text_add(page->out, "\n");
}
