#include "words/dominoes/text.h"

#include "words/tiles/text.h"

/* Says what the numbers after a "+" are. */
static const char *bonuses_note(struct page *page) {
    const char *note = "";
    if (number_at(page->voice.options, "capicua"))
        note = page_printf(page, "   + %s", page_word(page, "bonus.capicua"));
    if (!number_at(page->voice.options, "pass_bonus")) return note;
    return page_printf(page, "%s%s%s", note, *note ? ", " : "   + ", page_word(page, "bonus.pass"));
}

static void add_table(struct page *page) {
    bool has_pending = page_is(page->state, "phase", "play") &&
                       (tiles_bonus_of(page->state, 0) || tiles_bonus_of(page->state, 1));
    tiles_add_hands(page);
    tiles_add_rule(page);
    tiles_add_snake(page);
    tiles_add_rule(page);
    tiles_add_rounds(page, bonuses_note(page),
                     has_pending ? page_word(page, "legend.pending") : NULL);
    tiles_add_row(page, page_word(page, "total"), member_get(page->state, "scores"));
}

static void tell_event(struct page *page, json_t *event) {
    if (page_is(event, "type", "round-ended"))
        tiles_tell_round(page, event, dominoes_explain_round);
    if (page_is(event, "type", "earned"))
        page_tell(page, page_printf(page, "earned.%s", string_at(event, "kind")));
    tiles_tell_event(page, event);
}

const struct wording dominoes_wording = {tiles_seat_title, add_table, tiles_tell_prompt,
                                         tiles_add_action, .event = tell_event};
