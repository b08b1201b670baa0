/* The cross-shaped board as text, the same way up as in the web client.
 *
 * It is a grid of 19 by 19 cells. As on a real one, the squares of the upright arms are wide
 * and those of the level arms are tall, so that each has room for its number and two pieces. */
#include "engine/parchis/parchis.h"
#include "engine/parchis/rules.h"
#include "words/parchis/text.h"

#include <stdlib.h>

enum { LANES = 3, EDGE = 9 };
enum { NARROW = 3, WIDE = 10, TALL = 4 }; /* a square's size, with one of its borders */

enum { PICTURE_LINES = 31 };

struct picture {
    wchar_t lines[PICTURE_LINES][LINE_COLUMNS];
};

/* Cells count from the centre, and characters from the top left. Both go right and down. */
struct point {
    int x, y;
};

static const struct board *const board = &parchis_board;

static struct point turn(int color, int x, int y) {
    struct cell cell = layout_turn(&parchis_layout, color, (struct cell){x, y});
    return (struct point){cell.x, cell.y};
}

static struct point cell_of(int color, int place) {
    struct cell cell = layout_cell(&parchis_layout, board, color, place);
    return (struct point){cell.x, cell.y};
}

static bool is_wide(struct point cell) {
    return abs(cell.x) <= 1;
}

static int lanes_before(int cell) {
    return cell < -1 ? 0 : cell > 2 ? LANES : cell + 1;
}

/* A cell's first character. The rows of the upright arms have no border between them. */
static struct point corner_of(struct point cell) {
    return (struct point){1 + (cell.x + EDGE) * NARROW + lanes_before(cell.x) * (WIDE - NARROW),
                          1 + (cell.y + EDGE) + lanes_before(cell.y) * (TALL - 1) + (cell.y >= -1)};
}

/* Where the first or the second piece on a square goes. */
static struct point slot_of(struct point cell, int nth) {
    struct point at = corner_of(cell);
    return is_wide(cell) ? (struct point){at.x + 4 + 3 * nth, at.y}
                         : (struct point){at.x, at.y + 1 + nth};
}

static struct point home_of(int color) {
    struct point side = turn(color, 1, 1);
    return corner_of((struct point){side.x < 0 ? -EDGE + 1 : 3, side.y < 0 ? -EDGE + 1 : 3});
}

/* Pieces line up on their own colour's side of the goal. */
static struct point goal_of(int color, int piece) {
    struct point centre = corner_of((struct point){0, 0}), side = turn(color, 0, 1);
    return side.y ? (struct point){centre.x - 1 + 3 * piece, centre.y + 1 + 5 * side.y}
                  : (struct point){centre.x + 4 + 13 * side.x - (side.x > 0), centre.y + piece};
}

static void put(struct picture *picture, struct point at, const char *string) {
    diagram_put(&picture->lines[at.y][at.x], &picture->lines[at.y][LINE_COLUMNS - 1], string);
}

static void stroke(wchar_t *spot, wchar_t line) {
    *spot = *spot == ' ' || *spot == line ? line : '+';
}

/* Paints a border round the cells from the top left one to the bottom right one. */
static void frame(struct picture *picture, int left, int top, int right, int bottom) {
    struct point from = corner_of((struct point){left, top});
    struct point to = corner_of((struct point){right + 1, bottom + 1});
    if (bottom == EDGE) to.y = PICTURE_LINES;
    for (int x = from.x - 1; x < to.x; x++) {
        stroke(&picture->lines[from.y - 1][x], '-');
        stroke(&picture->lines[to.y - 1][x], '-');
    }
    for (int y = from.y - 1; y < to.y; y++) {
        stroke(&picture->lines[y][from.x - 1], '|');
        stroke(&picture->lines[y][to.x - 1], '|');
    }
}

static void paint_frames(struct picture *picture) {
    frame(picture, -EDGE, -EDGE, EDGE, EDGE);
    for (int lane = -1; lane <= 1; lane++) {
        frame(picture, lane, -EDGE, lane, -2);
        frame(picture, lane, 2, lane, EDGE);
        for (int x = 2; x <= EDGE; x++) {
            frame(picture, x, lane, x, lane);
            frame(picture, -x, lane, -x, lane);
        }
    }
}

/* On a tall square, the brackets of a safe one take the place of its sides. */
static void paint_label(struct picture *picture, struct point cell, const char *name,
                        bool is_safe) {
    struct point at = corner_of(cell);
    at.x += is_wide(cell);
    put(picture, at, name);
    if (!is_safe) return;
    picture->lines[at.y][at.x - 1] = '(';
    picture->lines[at.y][at.x + 2] = ')';
}

static void paint_quarter(struct picture *picture, struct page *page, int color) {
    for (int step = 0; step < board->quarter; step++) {
        int place = board_place(board, color, step);
        paint_label(picture, cell_of(color, place), page_printf(page, "%2d", place),
                    board_is_safe(board, step));
    }
    for (int stair = 0; stair < board->goal - board->stair; stair++) {
        struct point cell = cell_of(color, PLACE_STAIR + stair);
        paint_label(picture, cell, diagram_stair_name(page, PLACE_STAIR + stair), false);
        for (int nth = 0; nth < 2; nth++) put(picture, slot_of(cell, nth), "::");
    }
    struct point home = home_of(color);
    put(picture, home, diagram_color_name(page, color));
    put(picture, (struct point){home.x, home.y + 4},
        page_word(page, "legend.exit", BLANK("n", DIGITS(board_place(board, color, STEP_EXIT)))));
    put(picture, (struct point){home.x, home.y + 5},
        page_word(page, "legend.last",
                  BLANK("n", DIGITS(board_place(board, color, board->stair - 1)))));
}

static void paint_board(struct picture *picture, struct page *page) {
    for (int line = 0; line < PICTURE_LINES; line++)
        wmemset(picture->lines[line], ' ', LINE_COLUMNS);
    paint_frames(picture);
    for (int color = 0; color < COLORS; color++) paint_quarter(picture, page, color);
    struct point centre = corner_of((struct point){0, 0});
    put(picture, (struct point){centre.x + 1, centre.y + 1}, page_word(page, "legend.centre"));
}

static struct point spot_for(const struct picture *picture, int color, int piece, int place) {
    struct point home = home_of(color);
    if (place == PLACE_HOME) return (struct point){home.x + 4 * piece, home.y + 2};
    if (place == PLACE_GOAL) return goal_of(color, piece);
    struct point cell = cell_of(color, place), first = slot_of(cell, 0);
    return wcschr(L" :", picture->lines[first.y][first.x]) ? first : slot_of(cell, 1);
}

static void add_picture(struct page *page, const struct diagram *diagram) {
    struct picture picture;
    paint_board(&picture, page);
    for (int i = 0; i < diagram->count; i++) {
        struct placed_piece piece = diagram->pieces[i];
        put(&picture, spot_for(&picture, piece.color, piece.number, piece.place),
            diagram_piece_name(page, piece));
    }
    for (int line = 0; line < PICTURE_LINES; line++)
        diagram_add_line(page, picture.lines[line], LINE_COLUMNS);
}

static void add_table(struct page *page) {
    race_add_table(page, board, add_picture);
}

const struct wording parchis_wording = {RACE_WORDING, .table = add_table};
