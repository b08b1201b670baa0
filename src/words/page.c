#include "words/page.h"

#include "base/memory.h"
#include "base/name.h"
#include "base/name_mark.h"

#include <stdlib.h>
#include <string.h>

enum { LABEL_COLUMNS = 53 };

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

static const struct page_seat *seat_at(const struct page *page, int seat) {
    return &page->seats[(unsigned)seat % SEATS_MAX];
}

static bool has_article(const struct page_seat *seat) {
    return seat->subject.size > seat->label.size;
}

static bool is_bare_name(const struct page_seat *seat) {
    return seat->name && seat->label.size == seat->marked.size;
}

static bool could_pass_for(const struct page_seat *seat, const struct page_seat *other) {
    const char *name = seat->marked.data;
    return is_bare_name(seat) &&
           (names_look_alike(name, other->label.data) ||
            (has_article(other) && names_look_alike(name, other->subject.data)));
}

static seat_set find_clashes(const struct page *page, int count) {
    seat_set clashes = 0;
    for (int seat = 0; seat < count; seat++)
        for (int other = 0; other < count; other++)
            if (other != seat && could_pass_for(&page->seats[seat], &page->seats[other]))
                clashes |= SEAT(seat);
    return clashes;
}

static void call(struct page_seat *seat, const char *before, const char *name, const char *after) {
    text_printf(&seat->label, "%s%s%s", before, name, after);
    text_printf(&seat->subject, "%s%s%s", before, name, after);
}

static void begin_label(struct page *page, int index) {
    struct page_seat *seat = &page->seats[index];
    if (seat->name)
        name_mark_add(&seat->marked, seat->name, seat->is_registered);
    else
        text_add(&seat->subject, PHRASE(page->language, "", "El "));
    call(seat, "", seat->name ? seat->marked.data : page->wording->seat_title(page, index), "");
}

void page_label_seats(struct page *page, int count) {
    for (int seat = 0; seat < count; seat++) begin_label(page, seat);
    /* A new label may look like a third seat's name. Titles are unique, so adding one always
     * settles it. */
    for (seat_set clashes; (clashes = find_clashes(page, count));)
        for (int seat = 0; seat < count; seat++)
            if (clashes & SEAT(seat))
                call(&page->seats[seat], " (", page->wording->seat_title(page, seat), ")");
}

void page_free(struct page *page) {
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        text_free(&page->seats[seat].marked);
        text_free(&page->seats[seat].label);
        text_free(&page->seats[seat].subject);
    }
}

const char *page_name(const struct page *page, int seat) {
    const char *subject = seat_at(page, seat)->subject.data;
    return subject ? subject : "";
}

static const char *label_of(const struct page_seat *seat) {
    return seat->label.data ? seat->label.data : "";
}

void page_add_names(const struct page *page, const json_t *seats) {
    if (json_array_size(seats)) text_add(page->out, page_name(page, page_item(seats, 0)));
    for (size_t i = 1; i < json_array_size(seats); i++) {
        const struct page_seat *seat = seat_at(page, page_item(seats, i));
        page_say(page, " and %s%s", " y %s%s", has_article(seat) ? "el " : "", label_of(seat));
    }
}

void page_add_turn(const struct page *page) {
    const struct page_seat *seat = seat_at(page, page->turn);
    page_say(page, "%s%s to play.", "Le toca a%s%s.",
             PHRASE(page->language, "", has_article(seat) ? "l " : " "), label_of(seat));
}

/* A label that is too wide loses the end of its name, and never the title after that. */
static void add_label(const struct page *page, const struct page_seat *seat) {
    const char *title = label_of(seat) + seat->marked.size;
    if (seat->name)
        columns_add_cut(page->out, seat->marked.data, LABEL_COLUMNS - columns_of(title));
    text_add(page->out, title);
}

static const char *note_on(const struct page *page, const struct page_seat *seat) {
    if (seat->has_resigned) return PHRASE(page->language, " (resigned)", " (ha abandonado)");
    return seat->is_cpu ? " " CPU_MARK : "";
}

void page_add_seat(const struct page *page, int seat, const char *mark) {
    struct text *out = page->out;
    size_t start = out->size;
    const char *note = note_on(page, seat_at(page, seat));
    text_printf(out, "%c %s  ", seat == page->turn ? '>' : ' ', mark);
    int room = COMPACT_SEAT_COLUMNS - columns_of(out->data + start) - columns_of(note);
    if (page->is_compact)
        columns_add_cut(out, label_of(seat_at(page, seat)), room);
    else
        add_label(page, seat_at(page, seat));
    text_add(out, note);
    if (page->is_compact)
        text_printf(out, "%*s", COMPACT_SEAT_COLUMNS - columns_of(out->data + start), "");
}

void page_end_line(const struct page *page) {
    struct text *out = page->out;
    while (out->size && out->data[out->size - 1] == ' ') out->size--;
    text_add(out, "\n");
}

void page_wrap_since(const struct page *page, size_t size) {
    if (page->out->size == size) return;
    char *line = memory_must_have(strdup(page->out->data + size));
    page->out->size = size;
    columns_add_wrapped(page->out, line + strspn(line, " "), 0);
    free(line);
}
