#include "words/race/strips.h"

/* A strip ends on the square after which one colour turns onto its stair. */
static void add_strip(struct page *page, const struct diagram *diagram, int color) {
    const struct board *board = diagram->board;
    for (int step = board->stair - board->quarter; step < board->stair; step++)
        text_printf(page->out, board_is_safe(board, step) ? "(%2d)" : " %2d ",
                    board_place(board, color, step));
    text_printf(
        page->out, " %s\n",
        page_word(page, "legend.turning", BLANK("color", diagram_color_letter(page, color))));
    for (int step = board->stair - board->quarter; step < board->stair; step++)
        text_add(page->out, diagram_square(diagram, page, color, board_place(board, color, step)));
}

/* Each row of pieces has an edge, since a blank line would end the section. */
void strips_add_track(struct page *page, const struct diagram *diagram) {
    for (int quarter = 1; quarter <= COLORS; quarter++) {
        add_strip(page, diagram, quarter % COLORS);
        text_add(page->out, "|");
        if (quarter == COLORS && diagram->board->safe) page_say(page, "legend.safe");
        text_add(page->out, "\n");
    }
}

static void add_heading(struct page *page, const struct board *board, int color, int place) {
    text_add(page->out, "  ");
    if (place == PLACE_HOME)
        page_say(page, "legend.home.exit",
                 BLANK("n", DIGITS(board_place(board, color, STEP_EXIT))));
    else if (place == PLACE_GOAL)
        page_say(page, "legend.goal");
    else
        text_printf(page->out, "%s:", diagram_stair_name(page, place));
}

static void add_group(struct page *page, const struct diagram *diagram, int color, int place) {
    int count = 0;
    for (int i = 0; i < diagram->count; i++) {
        if (diagram->pieces[i].color != color || diagram->pieces[i].place != place) continue;
        if (!count++) add_heading(page, diagram->board, color, place);
        text_printf(page->out, " %s", diagram_piece_name(page, diagram->pieces[i]));
    }
}

void strips_add_others(struct page *page, const struct diagram *diagram, int color) {
    add_group(page, diagram, color, PLACE_HOME);
    for (int place = PLACE_STAIR; place <= PLACE_GOAL; place++)
        add_group(page, diagram, color, place);
}
