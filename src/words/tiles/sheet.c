/* The score sheet as plain text. */
#include "words/tiles/text.h"

const char *tiles_ending_words(struct page *page, const json_t *result) {
    return page_word(page, page_printf(page, "by.%s", string_at(result, "by")));
}

static int cell_columns(struct page *page) {
    return member_get(page->state, "bonuses") ? 9 : 6;
}

static void add_cell(struct page *page, const char *cell) {
    text_printf(page->out, "%*s", cell_columns(page), cell);
}

/* "29", "29+25", "+25" or "-". The round in play is the state itself, which has no winners. */
static void add_gain(struct page *page, const json_t *round, int seat) {
    int bonus = tiles_bonus_of(round, seat);
    struct text cell = {0};
    if (member_set_has(member_get(round, "winners"), seat))
        text_printf(&cell, "%d", number_at(round, "points"));
    if (bonus) text_printf(&cell, "+%d", bonus);
    add_cell(page, cell.size ? cell.data : "-");
    text_free(&cell);
}

static void add_round(struct page *page, size_t number, const json_t *round, const char *note) {
    text_printf(page->out, "%7zu", number);
    for (int seat = 0; seat < page->seat_count; seat++) add_gain(page, round, seat);
    text_printf(page->out, "   %s\n", note);
}

/* A compact sheet has only its latest line, until the end of the game shows all. */
void tiles_add_rounds(struct page *page, const char *heading_note, const char *pending) {
    const json_t *rounds = member_get(page->state, "rounds");
    size_t played = json_array_size(rounds), lines = played + (pending != NULL);
    size_t first =
        page->size == PAGE_COMPACT_TERMINAL && lines && page->turn != NOBODY ? lines - 1 : 0;
    text_printf(page->out, "%7s", page_word(page, "round"));
    for (int seat = 0; seat < page->seat_count; seat++) add_cell(page, tiles_seat_mark(page, seat));
    text_printf(page->out, "%s\n", heading_note);
    for (size_t i = first; i < played; i++)
        add_round(page, i + 1, json_array_get(rounds, i),
                  tiles_ending_words(page, json_array_get(rounds, i)));
    if (pending) add_round(page, lines, page->state, pending);
}

void tiles_add_row(struct page *page, const char *label, const json_t *numbers) {
    text_printf(page->out, "%7s", label);
    for (int seat = 0; seat < page->seat_count; seat++)
        add_cell(page, DIGITS(page_item(numbers, (size_t)seat)));
    text_add(page->out, "\n");
}
