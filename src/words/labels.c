#include "words/labels.h"

#include "base/name.h"
#include "base/name_mark.h"

enum { LABEL_COLUMNS = 53 };

static const struct page_seat *seat_at(const struct page *page, int seat) {
    return &page->seats[(unsigned)seat % SEATS_MAX];
}

static bool could_pass_for(const struct page_seat *seat, const struct page_seat *other) {
    return seat->name && seat->label.size == seat->marked.size &&
           names_look_alike(seat->marked.data, other->label.data);
}

static seat_set find_clashes(const struct page *page) {
    seat_set clashes = 0;
    for (int seat = 0; seat < page->seat_count; seat++)
        for (int other = 0; other < page->seat_count; other++)
            if (other != seat && could_pass_for(&page->seats[seat], &page->seats[other]))
                clashes |= SEAT(seat);
    return clashes;
}

static void name_seats(struct page *page) {
    for (int i = 0; i < page->seat_count; i++) {
        struct page_seat *seat = &page->seats[i];
        if (seat->name) name_mark_add(&seat->marked, seat->name, seat->is_registered);
        text_add(&seat->label, seat->name ? seat->marked.data : page->wording->seat_title(page, i));
    }
    /* A new label may look like a third seat's name. Titles are unique, so adding one always
     * settles it. */
    for (seat_set clashes; (clashes = find_clashes(page));)
        for (int i = 0; i < page->seat_count; i++)
            if (clashes & SEAT(i))
                text_printf(&page->seats[i].label, " (%s)", page->wording->seat_title(page, i));
}

void labels_make(struct page *page) {
    if (page->leaves_names_blank)
        for (int i = 0; i < page->seat_count; i++) text_printf(&page->seats[i].label, "{%d}", i);
    else
        name_seats(page);
}

void labels_free(struct page *page) {
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        text_free(&page->seats[seat].marked);
        text_free(&page->seats[seat].label);
    }
}

const char *label_of(const struct page *page, int seat) {
    const char *label = seat_at(page, seat)->label.data;
    return label ? label : "";
}

static bool has_resigned(const struct page *page, int seat) {
    return member_set_has(member_get(page->snapshot, "resigned"), seat);
}

const char *label_of_actor(struct page *page) {
    const char *name = label_of(page, page->actor);
    bool is_stand_in =
        page_is(member_get(page->snapshot, "last"), "by", "cpu") && has_resigned(page, page->actor);
    return is_stand_in ? page_word(page, "stand-in", BLANK("name", name)) : name;
}

bool label_actor_is_reader(const struct page *page) {
    const json_t *last = member_get(page->snapshot, "last");
    return page->actor == page->reader &&
           (page_is(last, "by", "player") || page_is(last, "by", "auto") ||
            page_is(last, "action", "resign"));
}

void labels_tell_winners(struct page *page, const char *key, const json_t *seats,
                         const char *prize) {
    const char *others[SEATS_MAX];
    int count = 0;
    for (int seat = 0; seat < page->seat_count; seat++)
        if (seat != page->reader && member_set_has(seats, seat))
            others[count++] = label_of(page, seat);
    key = count ? page_key_for(page, member_set_has(seats, page->reader), key)
                : page_printf(page, "%s.alone", key);
    page_tell(page, key, BLANK("names", page_list(page, JOIN_AND, others, count)),
              BLANK("n", DIGITS(count)), BLANK("points", prize));
}

/* A label that is too wide loses the end of its name, and never the title after that. */
static void add_label(const struct page *page, int seat) {
    const struct text *marked = &seat_at(page, seat)->marked;
    const char *title = label_of(page, seat) + marked->size;
    if (marked->size) columns_add_cut(page->out, marked->data, LABEL_COLUMNS - columns_of(title));
    text_add(page->out, title);
}

static const char *note_on(struct page *page, int seat) {
    if (has_resigned(page, seat))
        return page_printf(page, " (%s)", page_word(page, "has-resigned"));
    return seat_at(page, seat)->is_cpu ? " " CPU_MARK : "";
}

void label_add_line(struct page *page, int seat, const char *mark) {
    struct text *out = page->out;
    size_t start = out->size;
    const char *note = note_on(page, seat);
    bool is_compact = page->size == PAGE_COMPACT_TERMINAL;
    text_printf(out, "%c %s  ", seat == page->turn ? '>' : ' ', mark);
    int room = COMPACT_SEAT_COLUMNS - columns_of(out->data + start) - columns_of(note);
    if (is_compact)
        columns_add_cut(out, label_of(page, seat), room);
    else
        add_label(page, seat);
    text_add(out, note);
    if (is_compact)
        text_printf(out, "%*s", COMPACT_SEAT_COLUMNS - columns_of(out->data + start), "");
}

void label_end_line(const struct page *page) {
    struct text *out = page->out;
    while (out->size && out->data[out->size - 1] == ' ') out->size--;
    text_add(out, "\n");
}
