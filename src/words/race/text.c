/* A race's table: the board, the dice and the seats. */
#include "words/race/text.h"

#include "base/member.h"
#include "words/race/strips.h"

const char *race_seat_title(const struct page *page, int seat) {
    return diagram_color_name(page->language, diagram_color(page, seat));
}

static void add_legend(const struct page *page, const struct board *board) {
    const json_t *dice = member_get(page->state, "dice");
    int die = page_number(page->state, "die"), count = page_number(page->state, "count");
    int sixes = page_number(page->state, "sixes");
    if (board->safe) page_say(page, "( ) safe  ", "( ) seguro  ");
    page_say(page, ":: stair", ":: pasillo");
    if (die) page_say(page, "   Die: %d", "   Dado: %d", die);
    if (dice)
        page_say(page, "   Dice: %d-%d", "   Dados: %d-%d", page_item(dice, 0), page_item(dice, 1));
    if (count) page_say(page, "   To move: %d", "   Por mover: %d", count);
    if (sixes && member_get(page->state, "counts"))
        page_say(page, "   Doubles in a row: %d", "   Dobles seguidos: %d", sixes);
    else if (sixes)
        page_say(page, "   Sixes in a row: %d", "   Seises seguidos: %d", sixes);
    text_add(page->out, "\n");
}

static void add_advice(const struct page *page, const struct race_look *look) {
    size_t start = page->out->size;
    look->add_advice(page, look);
    page_wrap_since(page, start);
}

static void add_seats(const struct page *page, const struct diagram *diagram) {
    for (int seat = 0; seat < diagram_seats(page); seat++) {
        page_add_seat(page, seat, diagram_seat_letter(page, seat));
        if (page->is_compact) strips_add_others(page, diagram, diagram_color(page, seat));
        page_end_line(page);
    }
}

void race_state_text(const struct page *page, const struct race_look *look) {
    struct diagram diagram = diagram_of(page, look->board);
    if (page->is_compact) {
        strips_add_track(page, &diagram);
        diagram_add_crowds(page, &diagram);
        add_seats(page, &diagram);
        add_advice(page, look);
    } else {
        look->add_picture(page, &diagram);
        add_legend(page, look->board);
        diagram_add_crowds(page, &diagram);
        add_advice(page, look);
        add_seats(page, &diagram);
    }
}
