/* The board of 15 by 15 squares as text, the same way up as in the web client. A square is one
 * line, which holds its pieces, and its number is in the border above. */
#include "engine/ludo/ludo.h"
#include "engine/ludo/rules.h"
#include "words/ludo/text.h"

#include <string.h>

enum { EDGE = 7, ARM = 6, WIDE = SQUARE_COLUMNS + 1 };
enum { LINES = 2 * (2 * EDGE + 1) + 1, COLUMNS = WIDE * (2 * EDGE + 1) + 1 };

struct picture {
    wchar_t lines[LINES][COLUMNS];
    struct page *page;
    const struct diagram *diagram;
};

/* `rise` is 1 for the border above the square. */
static void put(struct picture *picture, struct cell cell, int rise, const char *string) {
    wchar_t *line = picture->lines[2 * (cell.y + EDGE) + 1 - rise];
    diagram_put(&line[WIDE * (cell.x + EDGE) + 1], &line[COLUMNS - 1], string);
}

/* The number of the square below stays in the border that they share. */
static void paint_square(struct picture *picture, const char *label, int color, int place) {
    struct cell cell = layout_cell(&ludo_layout, picture->diagram->board, color, place);
    int line = 2 * (cell.y + EDGE) + 1, left = WIDE * (cell.x + EDGE);
    for (int x = left; x <= left + WIDE; x += WIDE) {
        picture->lines[line - 1][x] = picture->lines[line + 1][x] = '+';
        picture->lines[line][x] = '|';
    }
    if (picture->lines[line + 1][left + 1] == ' ') put(picture, cell, -1, "----");
    put(picture, cell, 1, label);
    const char *pieces = diagram_square(picture->diagram, picture->page, color, place);
    bool is_empty = strspn(pieces, " ") == SQUARE_COLUMNS;
    put(picture, cell, 0, is_empty && place >= PLACE_STAIR ? "::::" : pieces);
}

static void paint_quarter(struct picture *picture, int color) {
    const struct board *board = picture->diagram->board;
    struct page *page = picture->page;
    for (int step = 0; step < board->quarter; step++) {
        int place = board_place(board, color, step);
        const char *label = page_printf(page,
                                        board_is_safe(board, step) ? "(%2d)"
                                        : place < 10               ? "-%d--"
                                                                   : "-%d-",
                                        place);
        paint_square(picture, label, color, place);
    }
    for (int place = PLACE_STAIR; place < PLACE_STAIR + board->goal - board->stair; place++)
        paint_square(picture, page_printf(page, "-%s-", diagram_stair_name(page, place)), color,
                     place);
}

static const char *list_pieces(const struct picture *picture, int color, int place,
                               const char *key) {
    const struct diagram *diagram = picture->diagram;
    struct page *page = picture->page;
    const char *list = page_word(page, key);
    for (const struct placed_piece *it = diagram->pieces; it < diagram->pieces + diagram->count;
         it++)
        if (it->color == color && it->place == place)
            list = page_printf(page, "%s %s", list, diagram_piece_name(page, *it));
    return list;
}

/* A colour's corner lists its pieces at home and at the goal, where a square has no room. */
static void paint_corner(struct picture *picture, int color) {
    const struct board *board = picture->diagram->board;
    struct page *page = picture->page;
    struct cell side = layout_turn(&ludo_layout, color, (struct cell){-1, 1});
    struct cell at = {side.x < 0 ? -ARM : 3, side.y < 0 ? -ARM : 3};
    put(picture, at, 0, diagram_color_name(page, color));
    put(picture, at, -2, list_pieces(picture, color, PLACE_HOME, "legend.home"));
    put(picture, at, -3, list_pieces(picture, color, PLACE_GOAL, "legend.goal"));
    put(picture, at, -5,
        page_word(page, "legend.exit", BLANK("n", DIGITS(board_place(board, color, STEP_EXIT)))));
    put(picture, at, -6,
        page_word(page, "legend.last",
                  BLANK("n", DIGITS(board_place(board, color, board->stair - 1)))));
}

static void add_picture(struct page *page, const struct diagram *diagram) {
    struct picture picture = {.page = page, .diagram = diagram};
    for (int line = 0; line < LINES; line++) {
        bool is_edge = line == 0 || line == LINES - 1;
        wmemset(picture.lines[line], is_edge ? '-' : ' ', COLUMNS);
        picture.lines[line][0] = picture.lines[line][COLUMNS - 1] = is_edge ? '+' : '|';
    }
    for (int color = 0; color < COLORS; color++) {
        paint_quarter(&picture, color);
        paint_corner(&picture, color);
    }
    put(&picture, (struct cell){0, 0}, 0, page_word(page, "legend.centre"));
    for (int line = 0; line < LINES; line++) diagram_add_line(page, picture.lines[line], COLUMNS);
}

static void add_table(struct page *page) {
    bool is_classic = page_is(page->voice.options, "variant", "classic");
    race_add_table(page, &ludo_boards[is_classic ? LUDO_CLASSIC : LUDO_MODERN], add_picture);
}

const struct wording ludo_wording = {RACE_WORDING, .table = add_table};
