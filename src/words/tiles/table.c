/* The table as plain text: the hands, the stock and the snake. */
#include "words/tiles/text.h"

#include "engine/tiles/tiles.h"
#include "words/labels.h"

#include <stdlib.h>

enum { TILE_COLUMNS = 5, HAND_ROW = 14, SNAKE_ROW = 13, SNAKE_MARGIN = 7 };
enum { TILES_BESIDE_SEAT = (LINE_COLUMNS - COMPACT_SEAT_COLUMNS - 1) / TILE_COLUMNS };

const char *tiles_seat_title(struct page *page, int seat) {
    return page_word(page, "player", BLANK("n", DIGITS(seat + 1)));
}

const char *tiles_seat_mark(struct page *page, int seat) {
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

/* A game may end in mid-round. */
static bool is_round_open(struct page *page) {
    for (int seat = 0; seat < page->seat_count; seat++)
        if (!page_item(member_get(page->state, "tile_counts"), (size_t)seat)) return false;
    return number_at(page->state, "passes") < page->seat_count;
}

static void add_heading(struct page *page) {
    int round = (int)json_array_size(member_get(page->state, "rounds")) + is_round_open(page);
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
    label_add_line(page, seat, tiles_seat_mark(page, seat));
    add_row(page, &hand);
}

static void add_stock(struct page *page) {
    int count = number_at(page->state, "stock_count");
    struct row stock =
        row_of(member_get(page->state, "stock"), page->size == PAGE_COMPACT_TERMINAL ? 0 : count);
    text_printf(page->out, "  %s", page_word(page, "stock", BLANK("n", DIGITS(count))));
    add_row(page, &stock);
}

void tiles_add_hands(struct page *page) {
    add_heading(page);
    for (int seat = 0; seat < page->seat_count; seat++) add_hand(page, seat);
    if (member_get(page->state, "stock_count")) add_stock(page);
}

struct line {
    const json_t *tiles;
    int length;
    const char *start, *end;
};

/* Every other row runs backwards, from the bend that joins it to the row above. */
static void add_line_row(struct page *page, const struct line *line, int first) {
    bool is_backwards = first / SNAKE_ROW % 2, is_last = first + SNAKE_ROW >= line->length;
    int count = is_last ? line->length - first : SNAKE_ROW;
    if (is_backwards)
        text_printf(page->out, "%*s", SNAKE_MARGIN + (SNAKE_ROW - count) * TILE_COLUMNS,
                    is_last ? page_printf(page, "%s ", line->end) : ",-");
    else
        text_printf(page->out, "%*s", SNAKE_MARGIN, first ? "`-" : line->start);
    for (int i = 0; i < count; i++) {
        int index = first + (is_backwards ? count - 1 - i : i);
        add_tile(page, json_array_get(line->tiles, (size_t)index), is_backwards);
    }
    if (is_last && !is_backwards)
        text_printf(page->out, " %s\n", line->end);
    else
        text_add(page->out, is_backwards ? "-'\n" : "-.\n");
}

void tiles_add_line(struct page *page, const json_t *tiles, const char *start, const char *end) {
    size_t laid = json_array_size(tiles);
    struct line line = {tiles, laid < TILES_MAX ? (int)laid : TILES_MAX, start, end};
    for (int first = 0; !first || first < line.length; first += SNAKE_ROW)
        add_line_row(page, &line, first);
}

void tiles_add_snake(struct page *page) {
    const json_t *snake = member_get(page->state, "snake");
    if (json_array_size(snake))
        tiles_add_line(page, snake, page_printf(page, "%s ", page_word(page, "legend.head")),
                       page_word(page, "legend.tail"));
    else
        text_printf(page->out, "  %s\n", page_word(page, "snake.empty"));
}

void tiles_add_rule(struct page *page) {
    for (int column = 0; column < LINE_COLUMNS; column++) text_add(page->out, "-");
    text_add(page->out, "\n");
}
