#include "words/race/diagram.h"

#include "base/member.h"

#include <stdio.h>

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
    return index_or_first(board_color_names, page_string(player_of(page, seat), "color"));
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

const char *diagram_color_name(enum language language, int color) {
    static const char *const english[] = {"Yellow", "Blue", "Red", "Green"};
    static const char *const spanish[] = {"Amarillo", "Azul", "Rojo", "Verde"};
    return PHRASE(language, english, spanish)[color];
}

const char *diagram_color_letter(enum language language, int color) {
    static const char *const english[] = {"Y", "B", "R", "G"};
    static const char *const spanish[] = {"A", "Z", "R", "V"};
    return PHRASE(language, english, spanish)[color];
}

const char *diagram_seat_letter(const struct page *page, int seat) {
    return diagram_color_letter(page->language, diagram_color(page, seat));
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

void diagram_square(const struct diagram *diagram, enum language language, int color, int place,
                    char square[SQUARE_COLUMNS + 1]) {
    struct diagram there = those_on(diagram, color, place);
    snprintf(square, SQUARE_COLUMNS + 1, "%*s", SQUARE_COLUMNS, "");
    if (there.count > 2) {
        char number[16];
        snprintf(number, sizeof number, "[%d]", there.count);
        snprintf(square, SQUARE_COLUMNS + 1, "%-4.4s", number);
        return;
    }
    char *into = square + 2 - there.count;
    for (int i = 0; i < there.count; i++) {
        *into++ = *diagram_color_letter(language, there.pieces[i].color);
        *into++ = '0' + there.pieces[i].number;
    }
}

static void add_crowd(const struct page *page, struct diagram there, size_t start) {
    if (there.count <= 2) return;
    int place = there.pieces[0].place;
    if (page->out->size > start) text_add(page->out, " ");
    if (place < PLACE_STAIR)
        page_say(page, "On %d:", "En la %d:", place);
    else
        page_say(page, "On s%d:", "En p%d:", place - PLACE_STAIR + 1);
    for (int i = 0; i < there.count; i++)
        text_printf(page->out, " %s%d", diagram_color_letter(page->language, there.pieces[i].color),
                    there.pieces[i].number);
    text_add(page->out, ".");
}

void diagram_add_crowds(const struct page *page, const struct diagram *diagram) {
    size_t start = page->out->size;
    for (int place = 1; place < PLACE_STAIR; place++)
        add_crowd(page, those_on(diagram, YELLOW, place), start);
    /* A compact page lists all the pieces on a stair anyway. */
    for (int color = 0; color < COLORS && !page->is_compact; color++)
        for (int place = PLACE_STAIR; place < PLACE_GOAL; place++)
            add_crowd(page, those_on(diagram, color, place), start);
    page_wrap_since(page, start);
}
