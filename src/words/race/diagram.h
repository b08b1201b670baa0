/* What any plain-text diagram of a race shows, read from the page's JSON. A piece is its colour's
 * letter and its number, as in "Y0". */
#ifndef TAPETE_RACE_DIAGRAM_H
#define TAPETE_RACE_DIAGRAM_H

#include "engine/race/race.h"
#include "words/page.h"

#include <wchar.h>

struct diagram {
    const struct board *board;
    int count;
    struct placed_piece {
        int color, number, place;
    } pieces[SEATS_MAX * PIECES];
};

struct diagram diagram_of(const struct page *page, const struct board *board);
int diagram_seats(const struct page *page);
int diagram_color(const struct page *page, int seat);
int diagram_place(const json_t *name);

const char *diagram_color_name(struct page *page, int color);
const char *diagram_color_letter(struct page *page, int color);
const char *diagram_stair_name(struct page *page, int place); /* "s1" */
const char *diagram_piece_name(struct page *page, struct placed_piece piece);
const char *diagram_seat_letter(struct page *page, int seat);

/* The stem, such as "from.", is its part in a sentence: a preposition may merge with an article. */
const char *diagram_place_words(struct page *page, const char *stem, const char *place);

/* Those on a square, in four columns: " Y0 ", "Y0R1", or "[3] " if they are too many to name. A
 * stair is one colour's, and the track is anybody's. */
enum { SQUARE_COLUMNS = 4 };
const char *diagram_square(const struct diagram *diagram, struct page *page, int color, int place);

/* A picture's lines have a character for each column. A string is put as far as `end`. */
void diagram_put(wchar_t *into, const wchar_t *end, const char *string);
void diagram_add_line(struct page *page, const wchar_t *line, int columns);

/* Names the pieces on the squares that have too many, in whole lines. */
void diagram_add_crowds(struct page *page, const struct diagram *diagram);

#endif
