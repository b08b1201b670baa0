#include "games/race/drawing.h"

#include "base/member.h"

#include <stdio.h>

static const json_t *player_of(const struct page *page, int seat) {
    return json_array_get(member_get(page->state, "players"), (size_t)seat);
}

static int index_or_first(const char *const names[], const char *name) {
    int index = names_find(names, name);
    return index < 0 ? 0 : index;
}

int drawing_seats(const struct page *page) {
    int seats = 0;
    while (seats < SEATS_MAX && player_of(page, seats)) seats++;
    return seats;
}

int drawing_color(const struct page *page, int seat) {
    return index_or_first(board_color_names, page_string(player_of(page, seat), "color"));
}

int drawing_place(const json_t *name) {
    return index_or_first(board_place_names, json_string_value(name));
}

struct drawing drawing_of(const struct page *page, const struct board *board) {
    struct drawing drawing = {.board = board};
    for (int seat = 0; seat < drawing_seats(page); seat++) {
        const json_t *places = member_get(player_of(page, seat), "pieces");
        for (int piece = 0; piece < PIECES; piece++)
            drawing.pieces[drawing.count++] = (struct placed_piece){
                drawing_color(page, seat), piece, drawing_place(json_array_get(places, piece))};
    }
    return drawing;
}

const char *drawing_color_name(enum language language, int color) {
    static const char *const english[] = {"Yellow", "Blue", "Red", "Green"};
    static const char *const spanish[] = {"Amarillo", "Azul", "Rojo", "Verde"};
    return PHRASE(language, english, spanish)[color];
}

const char *drawing_color_letter(enum language language, int color) {
    static const char *const english[] = {"Y", "B", "R", "G"};
    static const char *const spanish[] = {"A", "Z", "R", "V"};
    return PHRASE(language, english, spanish)[color];
}

const char *drawing_seat_letter(const struct page *page, int seat) {
    return drawing_color_letter(page->language, drawing_color(page, seat));
}

/* The pieces of a drawing that are in one place. */
static struct drawing those_on(const struct drawing *drawing, int color, int place) {
    struct drawing there = {.board = drawing->board};
    for (const struct placed_piece *it = drawing->pieces; it < drawing->pieces + drawing->count;
         it++)
        if (it->place == place && (place < PLACE_STAIR || it->color == color))
            there.pieces[there.count++] = *it;
    return there;
}

void drawing_square(const struct drawing *drawing, enum language language, int color, int place,
                    char square[SQUARE_COLUMNS + 1]) {
    struct drawing there = those_on(drawing, color, place);
    snprintf(square, SQUARE_COLUMNS + 1, "%*s", SQUARE_COLUMNS, "");
    if (there.count > 2) {
        char number[16];
        snprintf(number, sizeof number, "[%d]", there.count);
        snprintf(square, SQUARE_COLUMNS + 1, "%-4.4s", number);
        return;
    }
    char *into = square + 2 - there.count;
    for (int i = 0; i < there.count; i++) {
        *into++ = *drawing_color_letter(language, there.pieces[i].color);
        *into++ = '0' + there.pieces[i].number;
    }
}

static void add_crowd(const struct page *page, struct drawing there, size_t start) {
    if (there.count <= 2) return;
    int place = there.pieces[0].place;
    if (page->out->size > start) text_add(page->out, " ");
    if (place < PLACE_STAIR)
        page_say(page, "On %d:", "En la %d:", place);
    else
        page_say(page, "On s%d:", "En p%d:", place - PLACE_STAIR + 1);
    for (int i = 0; i < there.count; i++)
        text_printf(page->out, " %s%d", drawing_color_letter(page->language, there.pieces[i].color),
                    there.pieces[i].number);
    text_add(page->out, ".");
}

void drawing_add_crowds(const struct page *page, const struct drawing *drawing) {
    size_t start = page->out->size;
    for (int place = 1; place < PLACE_STAIR; place++)
        add_crowd(page, those_on(drawing, YELLOW, place), start);
    /* A compact page lists all the pieces on a stair anyway. */
    for (int color = 0; color < COLORS && !page->is_compact; color++)
        for (int place = PLACE_STAIR; place < PLACE_GOAL; place++)
            add_crowd(page, those_on(drawing, color, place), start);
    page_wrap_since(page, start);
}
