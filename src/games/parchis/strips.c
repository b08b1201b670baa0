#include "games/parchis/strips.h"

#include "games/parchis/board.h"

static void add_piece(const struct page *page, const struct placed_piece *piece) {
    text_printf(page->out, "%s%d", picture_color_letter(page->language, piece->color),
                piece->number);
}

/* A strip ends on the square after which one colour turns onto its stair. */
static void add_squares(const struct page *page, int last, int color) {
    for (int place = last - EXITS_APART + 1; place <= last; place++) {
        bool is_safe = board_is_safe(board_step(color, place));
        text_printf(page->out, is_safe ? "(%2d)" : " %2d ", place);
    }
    page_say(page, " %s: stair\n", " %s: pasillo\n", picture_color_letter(page->language, color));
}

/* A lone piece stands under the number, and two fill the square. */
static void add_occupants(const struct page *page, const struct pieces *pieces, int place) {
    const struct placed_piece *there[2];
    int count = 0;
    for (int i = 0; i < pieces->count && count < 2; i++)
        if (pieces->list[i].place == place) there[count++] = &pieces->list[i];
    text_printf(page->out, "%*s", 2 - count, "");
    for (int i = 0; i < count; i++) add_piece(page, there[i]);
    text_printf(page->out, "%*s", 2 - count, "");
}

/* Each row of pieces has an edge, so that an empty one is no blank line. */
void strips_add_track(const struct page *page, const struct pieces *pieces) {
    for (int quarter = 1; quarter <= COLORS; quarter++) {
        int color = quarter % COLORS, last = board_place(color, STEP_STAIR - 1);
        add_squares(page, last, color);
        for (int place = last - EXITS_APART + 1; place <= last; place++)
            add_occupants(page, pieces, place);
        text_add(page->out, "|");
        if (quarter == COLORS) page_say(page, "( ) safe", "( ) seguro");
        text_add(page->out, "\n");
    }
}

static void add_heading(const struct page *page, int color, int place) {
    if (place == PLACE_HOME)
        page_say(page, "  home (exit %d):", "  casa (salida %d):", board_place(color, STEP_EXIT));
    else if (place == PLACE_GOAL)
        page_say(page, "  goal:", "  meta:");
    else
        page_say(page, "  s%d:", "  p%d:", place - PLACE_STAIR + 1);
}

static void add_group(const struct page *page, const struct pieces *pieces, int color, int place) {
    int count = 0;
    for (int i = 0; i < pieces->count; i++) {
        if (pieces->list[i].color != color || pieces->list[i].place != place) continue;
        if (!count++) add_heading(page, color, place);
        text_add(page->out, " ");
        add_piece(page, &pieces->list[i]);
    }
}

void strips_add_others(const struct page *page, const struct pieces *pieces, int color) {
    add_group(page, pieces, color, PLACE_HOME);
    for (int place = PLACE_STAIR; place <= PLACE_GOAL; place++)
        add_group(page, pieces, color, place);
}
