/* The dominoes table as plain text: the hands, the snake and the score sheet. */
#include "words/dominoes/text.h"

#include "engine/dominoes/tiles.h"
#include "words/labels.h"

#include <stdlib.h>

enum { TILE_COLUMNS = 5, HAND_ROW = 14, SNAKE_ROW = 13, SNAKE_MARGIN = 7 };
enum { TILES_BESIDE_SEAT = (LINE_COLUMNS - COMPACT_SEAT_COLUMNS - 1) / TILE_COLUMNS };

const char *dominoes_seat_title(struct page *page, int seat) {
    return page_word(page, "player", BLANK("n", DIGITS(seat + 1)));
}

const char *dominoes_seat_mark(struct page *page, int seat) {
    return page_word(page, "legend.player", BLANK("n", DIGITS(seat + 1)));
}

static void add_tile(struct page *page, const json_t *tile, bool is_turned) {
    if (tile)
        text_printf(page->out, "[%d|%d]", page_item(tile, is_turned), page_item(tile, !is_turned));
    else
        text_add(page->out, "[###]");
}

/* Tiles that the reader may not see are NULL. */
struct row {
    int count;
    const json_t *tiles[TILES_MAX];
};

static struct row row_of(const json_t *tiles, int count) {
    struct row row = {0};
    for (; row.count < count && row.count < TILES_MAX; row.count++)
        row.tiles[row.count] = json_array_get(tiles, (size_t)row.count);
    return row;
}

static int highest_first(const void *one, const void *other) {
    const json_t *a = *(const json_t *const *)one, *b = *(const json_t *const *)other;
    int half = page_item(a, 0) == page_item(b, 0);
    return page_item(b, half) - page_item(a, half);
}

/* Ends the line that names their owner. On a compact page, a few go on that line. */
static void add_row(struct page *page, const struct row *row) {
    bool is_beside = page->size == PAGE_COMPACT_TERMINAL && row->count <= TILES_BESIDE_SEAT;
    for (int i = 0; i < row->count; i++) {
        if (i % HAND_ROW == 0 && !is_beside) label_end_line(page);
        if (i % HAND_ROW == 0) text_add(page->out, is_beside ? " " : "      ");
        add_tile(page, row->tiles[i], false);
    }
    label_end_line(page);
}

static bool is_in_play(struct page *page) {
    return page_is(page->state, "phase", "play");
}

static void add_heading(struct page *page) {
    int round = (int)json_array_size(member_get(page->state, "rounds")) + is_in_play(page);
    int rounds = number_at(page->voice.options, "rounds");
    page_say(page, rounds ? "legend.rounds" : "legend.target", BLANK("round", DIGITS(round)),
             BLANK("n", DIGITS(rounds ? rounds : number_at(page->voice.options, "target"))));
    if (page_has_pairs(page)) page_say(page, "legend.partners");
    text_add(page->out, "\n");
}

static void add_hand(struct page *page, int seat) {
    struct row hand = row_of(json_array_get(member_get(page->state, "hands"), (size_t)seat),
                             page_item(member_get(page->state, "tile_counts"), (size_t)seat));
    qsort(hand.tiles, (size_t)hand.count, sizeof(const json_t *), highest_first);
    label_add_line(page, seat, dominoes_seat_mark(page, seat));
    add_row(page, &hand);
}

static void add_stock(struct page *page) {
    int count = number_at(page->state, "stock_count");
    struct row stock =
        row_of(member_get(page->state, "stock"), page->size == PAGE_COMPACT_TERMINAL ? 0 : count);
    text_printf(page->out, "  %s", page_word(page, "stock", BLANK("n", DIGITS(count))));
    add_row(page, &stock);
}

/* Every other row runs backwards, from the bend that joins it to the row above. */
static void add_snake_row(struct page *page, int first, int length) {
    bool is_backwards = first / SNAKE_ROW % 2, is_last = first + SNAKE_ROW >= length;
    int count = is_last ? length - first : SNAKE_ROW;
    if (is_backwards)
        text_printf(page->out, "%*s", SNAKE_MARGIN + (SNAKE_ROW - count) * TILE_COLUMNS,
                    is_last ? page_printf(page, "%s ", page_word(page, "legend.tail")) : ",-");
    else
        text_printf(page->out, "%*s", SNAKE_MARGIN,
                    first ? "`-" : page_printf(page, "%s ", page_word(page, "legend.head")));
    for (int i = 0; i < count; i++) {
        int index = first + (is_backwards ? count - 1 - i : i);
        add_tile(page, json_array_get(member_get(page->state, "snake"), (size_t)index),
                 is_backwards);
    }
    if (is_last && !is_backwards)
        text_printf(page->out, " %s\n", page_word(page, "legend.tail"));
    else
        text_add(page->out, is_backwards ? "-'\n" : "-.\n");
}

static void add_snake(struct page *page) {
    size_t laid = json_array_size(member_get(page->state, "snake"));
    int length = laid < TILES_MAX ? (int)laid : TILES_MAX;
    if (!length) text_printf(page->out, "  %s\n", page_word(page, "snake.empty"));
    for (int first = 0; first < length; first += SNAKE_ROW) add_snake_row(page, first, length);
}

static void add_rule(struct page *page) {
    for (int column = 0; column < LINE_COLUMNS; column++) text_add(page->out, "-");
    text_add(page->out, "\n");
}

const char *dominoes_ending_words(struct page *page, const json_t *result) {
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
    int bonus = page_item(member_get(round, "bonuses"), (size_t)seat);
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
static void add_rounds(struct page *page) {
    const json_t *rounds = member_get(page->state, "rounds");
    const json_t *bonuses = member_get(page->state, "bonuses");
    bool has_pending = is_in_play(page) && (page_item(bonuses, 0) || page_item(bonuses, 1));
    size_t played = json_array_size(rounds), lines = played + has_pending;
    size_t first =
        page->size == PAGE_COMPACT_TERMINAL && lines && page->turn != NOBODY ? lines - 1 : 0;
    for (size_t i = first; i < played; i++)
        add_round(page, i + 1, json_array_get(rounds, i),
                  dominoes_ending_words(page, json_array_get(rounds, i)));
    if (has_pending) add_round(page, lines, page->state, page_word(page, "legend.pending"));
}

static void add_sheet_heading(struct page *page) {
    bool capicua = number_at(page->voice.options, "capicua");
    text_printf(page->out, "%7s", page_word(page, "round"));
    for (int seat = 0; seat < page->seat_count; seat++)
        add_cell(page, dominoes_seat_mark(page, seat));
    if (capicua) text_printf(page->out, "   + %s", page_word(page, "bonus.capicua"));
    if (number_at(page->voice.options, "pass_bonus"))
        text_printf(page->out, "%s%s", capicua ? ", " : "   + ", page_word(page, "bonus.pass"));
    text_add(page->out, "\n");
}

static void add_scores(struct page *page) {
    add_sheet_heading(page);
    add_rounds(page);
    text_printf(page->out, "%7s", page_word(page, "total"));
    for (int seat = 0; seat < page->seat_count; seat++)
        text_printf(page->out, "%*d", cell_columns(page),
                    page_item(member_get(page->state, "scores"), (size_t)seat));
    text_add(page->out, "\n");
}

void dominoes_add_table(struct page *page) {
    add_heading(page);
    for (int seat = 0; seat < page->seat_count; seat++) add_hand(page, seat);
    if (member_get(page->state, "stock_count")) add_stock(page);
    add_rule(page);
    add_snake(page);
    add_rule(page);
    add_scores(page);
}
