/* A race's table as plain text: the board, the dice and the seats. */
#include "words/race/text.h"

#include "words/labels.h"
#include "words/race/strips.h"

const char *race_seat_title(struct page *page, int seat) {
    return diagram_color_name(page, diagram_color(page, seat));
}

static void add_reading(struct page *page, const char *key, int number, int other) {
    if (number)
        text_printf(page->out, "   %s",
                    page_word(page, key, BLANK("a", DIGITS(number)), BLANK("b", DIGITS(other))));
}

static void add_legend(struct page *page, const struct board *board) {
    const json_t *dice = member_get(page->state, "dice");
    if (board->safe) text_printf(page->out, "%s  ", page_word(page, "legend.safe"));
    page_say(page, "legend.stair");
    add_reading(page, "legend.die", dice ? page_item(dice, 0) : number_at(page->state, "die"),
                page_item(dice, 1));
    add_reading(page, "legend.count", number_at(page->state, "count"), 0);
    add_reading(page, "legend.sixes", number_at(page->state, "sixes"), 0);
    text_add(page->out, "\n");
}

static void add_pairs(struct page *page) {
    const char *pairs =
        page_word(page, "legend.pairs", BLANK("a", race_seat_title(page, 0)),
                  BLANK("b", race_seat_title(page, 2)), BLANK("c", race_seat_title(page, 1)),
                  BLANK("d", race_seat_title(page, 3)));
    columns_add_wrapped(page->out, pairs, 0);
}

static void add_seats(struct page *page, const struct diagram *diagram) {
    for (int seat = 0; seat < diagram_seats(page); seat++) {
        label_add_line(page, seat, diagram_seat_letter(page, seat));
        if (page->size == PAGE_COMPACT_TERMINAL)
            strips_add_others(page, diagram, diagram_color(page, seat));
        label_end_line(page);
    }
}

void race_add_table(struct page *page, const struct board *board,
                    void (*add_picture)(struct page *page, const struct diagram *diagram)) {
    struct diagram diagram = diagram_of(page, board);
    if (page->size == PAGE_COMPACT_TERMINAL) {
        strips_add_track(page, &diagram);
    } else {
        add_picture(page, &diagram);
        add_legend(page, board);
    }
    diagram_add_crowds(page, &diagram);
    if (page_has_pairs(page) && page->turn != NOBODY) add_pairs(page);
    add_seats(page, &diagram);
}
