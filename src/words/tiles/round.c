/* The end of a round in sentences. An older state has fewer of the members that explain it, and is
 * told without them. */
#include "words/tiles/text.h"

#include "words/labels.h"

int tiles_pips_of(const json_t *result, int seat) {
    return page_item(member_get(result, "pips"), (size_t)seat);
}

/* Partners are together, as they are when the pips that are left are told. */
const char *tiles_terms_of(struct page *page, const json_t *result, seat_set seats) {
    struct text terms = {0};
    int sides = page_has_pairs(page) ? 2 : page->seat_count;
    for (int side = 0; side < sides; side++)
        for (int seat = side; seat < page->seat_count; seat += sides)
            if (seats & SEAT(seat))
                text_printf(&terms, "%s%d", terms.size ? " + " : "", tiles_pips_of(result, seat));
    return page_keep(page, terms);
}

seat_set tiles_winners_of(const struct page *page, const json_t *result) {
    seat_set winners = 0;
    for (int seat = 0; seat < page->seat_count; seat++)
        if (member_set_has(member_get(result, "winners"), seat)) winners |= SEAT(seat);
    return winners;
}

int tiles_bonus_of(const json_t *result, int seat) {
    return page_item(member_get(result, "bonuses"), (size_t)seat);
}

/* "P1 0, P2 7", or for pairs "P1 0 + P3 5 = 5, P2 12 + P4 9 = 21". */
static void tell_pips(struct page *page, const json_t *result) {
    bool has_pairs = page_has_pairs(page);
    struct text hands = {0};
    for (int seat = 0; seat < (has_pairs ? 2 : page->seat_count); seat++) {
        text_printf(&hands, "%s%s %d", seat ? ", " : "", tiles_seat_mark(page, seat),
                    tiles_pips_of(result, seat));
        if (has_pairs)
            text_printf(&hands, " + %s %d = %d", tiles_seat_mark(page, seat + 2),
                        tiles_pips_of(result, seat + 2),
                        tiles_pips_of(result, seat) + tiles_pips_of(result, seat + 2));
    }
    page_tell(page, "pips-left", BLANK("hands", page_keep(page, hands)));
}

/* A screen has room for a table of the count, but a terminal is told all of it. */
void tiles_tell_round(struct page *page, json_t *result,
                      void (*explain)(struct page *page, const json_t *result)) {
    const json_t *winners = member_get(result, "winners");
    int gain = number_at(result, "points") + tiles_bonus_of(result, page_item(winners, 0));
    struct text *out = page->out, sentences = {0};
    page->out = &sentences;
    explain(page, result);
    page->out = out;
    const char *explanation = page_keep(page, sentences);
    if (*explanation) member_put(result, "explanation", json_string(explanation));
    page_add_sentence(page, tiles_ending_words(page, result));
    if (json_array_size(winners))
        labels_tell_winners(page, "round.won", winners,
                            page_word(page, "points", BLANK("n", DIGITS(gain))));
    else
        page_tell(page, tiles_bonus_of(result, 0) || tiles_bonus_of(result, 1)
                            ? "round.tied.bonuses"
                            : "round.tied");
    if (!page->size) return;
    if (member_get(result, "pips")) tell_pips(page, result);
    page_add_sentence(page, explanation);
}
