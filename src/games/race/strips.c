#include "games/race/strips.h"

/* A strip ends on the square after which one colour turns onto its stair. */
static void add_strip(const struct page *page, const struct drawing *drawing, int color) {
    const struct board *board = drawing->board;
    for (int step = board->stair - board->quarter; step < board->stair; step++)
        text_printf(page->out, board_is_safe(board, step) ? "(%2d)" : " %2d ",
                    board_place(board, color, step));
    page_say(page, " %s: stair\n", " %s: pasillo\n", drawing_color_letter(page->language, color));
    for (int step = board->stair - board->quarter; step < board->stair; step++) {
        char square[SQUARE_COLUMNS + 1];
        drawing_square(drawing, page->language, color, board_place(board, color, step), square);
        text_add(page->out, square);
    }
}

/* Each row of pieces has an edge, so that an empty one is no blank line. */
void strips_add_track(const struct page *page, const struct drawing *drawing) {
    for (int quarter = 1; quarter <= COLORS; quarter++) {
        add_strip(page, drawing, quarter % COLORS);
        text_add(page->out, "|");
        if (quarter == COLORS && drawing->board->safe) page_say(page, "( ) safe", "( ) seguro");
        text_add(page->out, "\n");
    }
}

static void add_heading(const struct page *page, const struct board *board, int color, int place) {
    if (place == PLACE_HOME)
        page_say(page,
                 "  home (exit %d):", "  casa (salida %d):", board_place(board, color, STEP_EXIT));
    else if (place == PLACE_GOAL)
        page_say(page, "  goal:", "  meta:");
    else
        page_say(page, "  s%d:", "  p%d:", place - PLACE_STAIR + 1);
}

static void add_group(const struct page *page, const struct drawing *drawing, int color,
                      int place) {
    int count = 0;
    for (int i = 0; i < drawing->count; i++) {
        if (drawing->pieces[i].color != color || drawing->pieces[i].place != place) continue;
        if (!count++) add_heading(page, drawing->board, color, place);
        text_printf(page->out, " %s%d", drawing_color_letter(page->language, color),
                    drawing->pieces[i].number);
    }
}

void strips_add_others(const struct page *page, const struct drawing *drawing, int color) {
    add_group(page, drawing, color, PLACE_HOME);
    for (int place = PLACE_STAIR; place <= PLACE_GOAL; place++)
        add_group(page, drawing, color, place);
}
