#include "words/race/diagram.h"

#include "base/utf8.h"

#include <string.h>

static const json_t *player_of(const struct page *page, int seat) {
    return json_array_get(member_get(page->state, "players"), (size_t)seat);
}

static int index_or_first(const char *const names[], const char *name) {
    int index = names_find(names, name);
    return index < 0 ? 0 : index;
}

int diagram_seats(const struct page *page) {
    int seats = 0;
    while (seats < SEATS_MAX && player_of(page, seats)) seats++;
    return seats;
}

int diagram_color(const struct page *page, int seat) {
    return index_or_first(board_color_names, string_at(player_of(page, seat), "color"));
}

int diagram_place(const json_t *name) {
    return index_or_first(board_place_names, json_string_value(name));
}

struct diagram diagram_of(const struct page *page, const struct board *board) {
    struct diagram diagram = {.board = board};
    for (int seat = 0; seat < diagram_seats(page); seat++) {
        const json_t *places = member_get(player_of(page, seat), "pieces");
        for (int piece = 0; piece < PIECES; piece++)
            diagram.pieces[diagram.count++] = (struct placed_piece){
                diagram_color(page, seat), piece, diagram_place(json_array_get(places, piece))};
    }
    return diagram;
}

const char *diagram_color_name(struct page *page, int color) {
    return page_word(page, page_printf(page, "color.%s", board_color_names[color]));
}

const char *diagram_color_letter(struct page *page, int color) {
    return page_word(page, page_printf(page, "letter.%s", board_color_names[color]));
}

const char *diagram_place_words(struct page *page, const char *stem, const char *place) {
    int kind = (int)strcspn(place, "-");
    return page_word(page, page_printf(page, "%s%.*s", stem, kind, place),
                     BLANK("n", place + kind + !!place[kind]));
}

const char *diagram_stair_name(struct page *page, int place) {
    return page_word(page, "legend.step", BLANK("n", DIGITS(place - PLACE_STAIR + 1)));
}

const char *diagram_seat_letter(struct page *page, int seat) {
    return diagram_color_letter(page, diagram_color(page, seat));
}

/* The pieces of a diagram that are in one place. */
static struct diagram those_on(const struct diagram *diagram, int color, int place) {
    struct diagram there = {.board = diagram->board};
    for (const struct placed_piece *it = diagram->pieces; it < diagram->pieces + diagram->count;
         it++)
        if (it->place == place && (place < PLACE_STAIR || it->color == color))
            there.pieces[there.count++] = *it;
    return there;
}

const char *diagram_piece_name(struct page *page, struct placed_piece piece) {
    return page_printf(page, "%s%d", diagram_color_letter(page, piece.color), piece.number);
}

const char *diagram_square(const struct diagram *diagram, struct page *page, int color, int place) {
    struct diagram there = those_on(diagram, color, place);
    if (!there.count) return "    ";
    if (there.count > 2) return page_printf(page, "%-4s", page_printf(page, "[%d]", there.count));
    const char *first = diagram_piece_name(page, there.pieces[0]);
    return there.count == 1
               ? page_printf(page, " %s ", first)
               : page_printf(page, "%s%s", first, diagram_piece_name(page, there.pieces[1]));
}

void diagram_put(wchar_t *into, const wchar_t *end, const char *string) {
    while (*string && into < end) *into++ = utf8_take(&string);
}

void diagram_add_line(struct page *page, const wchar_t *line, int columns) {
    char *end = text_make_room(page->out, (size_t)columns * U8_MAX_LENGTH + 1);
    for (int i = 0; i < columns; i++) end = utf8_put(end, line[i]);
    text_end_at(page->out, stpcpy(end, "\n"));
}

static void add_crowd(struct page *page, struct diagram there, struct text *line) {
    if (there.count <= 2) return;
    int place = there.pieces[0].place;
    const char *square = place < PLACE_STAIR
                             ? diagram_place_words(page, "on.", board_place_names[place])
                             : diagram_stair_name(page, place);
    text_printf(line, "%s%s", line->size ? " " : "",
                page_word(page, "legend.crowd", BLANK("place", square)));
    for (int i = 0; i < there.count; i++)
        text_printf(line, " %s", diagram_piece_name(page, there.pieces[i]));
    text_add(line, ".");
}

void diagram_add_crowds(struct page *page, const struct diagram *diagram) {
    struct text line = {0};
    for (int place = 1; place < PLACE_STAIR; place++)
        add_crowd(page, those_on(diagram, YELLOW, place), &line);
    /* A compact page lists all the pieces on a stair anyway. */
    for (int color = 0; color < COLORS && page->size != PAGE_COMPACT_TERMINAL; color++)
        for (int place = PLACE_STAIR; place < PLACE_GOAL; place++)
            add_crowd(page, those_on(diagram, color, place), &line);
    if (line.size) columns_add_wrapped(page->out, line.data, 0);
    text_free(&line);
}
