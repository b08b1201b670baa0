#include "games/page.h"

#include "base/name.h"

#include <string.h>

enum { NAME_COLUMNS = 50, ELLIPSIS_COLUMNS = 3 };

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

static bool is_bare_name(const struct page_seat *seat) {
    return seat->name && seat->label.size == strlen(seat->name);
}

static seat_set find_clashes(const struct page *page, int count) {
    seat_set clashes = 0;
    for (int seat = 0; seat < count; seat++)
        for (int other = 0; other < count && is_bare_name(&page->seats[seat]); other++)
            if (other != seat && names_look_alike(page_name(page, seat), page_name(page, other)))
                clashes |= SEAT(seat);
    return clashes;
}

void page_label_seats(struct page *page, int count) {
    for (int seat = 0; seat < count; seat++) {
        const char *name = page->seats[seat].name;
        text_add(&page->seats[seat].label, name ? name : page->seat_title(page, seat));
    }
    /* A new label may look like a third seat's name. Titles differ, so none needs a second. */
    for (seat_set clashes; (clashes = find_clashes(page, count));)
        for (int seat = 0; seat < count; seat++)
            if (clashes & SEAT(seat))
                text_printf(&page->seats[seat].label, " (%s)", page->seat_title(page, seat));
}

void page_free(struct page *page) {
    for (int seat = 0; seat < SEATS_MAX; seat++) text_free(&page->seats[seat].label);
}

const char *page_name(const struct page *page, int seat) {
    seat = (int)((unsigned)seat % SEATS_MAX);
    const char *label = page->seats[seat].label.data;
    return label ? label : page->seat_title(page, seat);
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

/* A label that is too wide loses the end of its name, and never the title after that. */
static void add_label_within_width(const struct page *page, int seat) {
    const char *label = page_name(page, seat), *name = page->seats[seat].name;
    if (!name || !label[bytes_within(label, NAME_COLUMNS + ELLIPSIS_COLUMNS)]) {
        text_add(page->out, label);
        return;
    }
    const char *title = label + strlen(name);
    int size = bytes_within(name, NAME_COLUMNS - (int)strlen(title));
    text_printf(page->out, "%.*s...%s", size, name, title);
}

void page_add_seat(const struct page *page, int seat, const char *mark) {
    text_printf(page->out, "%c %s  ", seat == page->turn ? '>' : ' ', mark);
    add_label_within_width(page, seat);
    if (page->seats[seat].is_cpu) text_add(page->out, " (CPU)");
    if (page->seats[seat].has_resigned) page_say(page, " (resigned)", " (ha abandonado)");
    text_add(page->out, "\n");
}
