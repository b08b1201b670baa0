/* The end of a round in sentences. An older state has fewer of the members that explain it, and is
 * told without them. */
#include "words/dominoes/text.h"

#include "words/labels.h"

#include <string.h>

static int pips_of(const json_t *result, int seat) {
    return page_item(member_get(result, "pips"), (size_t)seat);
}

/* "3 + 12" for those seats. */
static const char *terms_of(struct page *page, const json_t *result, seat_set seats) {
    struct text terms = {0};
    for (int seat = 0; seat < page->seat_count; seat++)
        if (seats & SEAT(seat))
            text_printf(&terms, "%s%d", terms.size ? " + " : "", pips_of(result, seat));
    return page_keep(page, terms);
}

/* If the winners have no pips of their own, the three ways to count are the same. */
static void tell_sum(struct page *page, const json_t *result) {
    int own = 0, points = number_at(result, "points");
    seat_set winners = 0;
    for (int seat = 0; seat < page->seat_count; seat++) {
        if (!member_set_has(member_get(result, "winners"), seat)) continue;
        winners |= SEAT(seat);
        own += pips_of(result, seat);
    }
    bool is_all = own && page_is(result, "counted", "all");
    const char *sum = terms_of(page, result, is_all ? (seat_set)~0 : (seat_set)~winners);
    if (own && page_is(result, "counted", "difference"))
        sum = page_printf(page, page->size ? "%s - %d" : "%s − %d", sum, own);
    if (strchr(sum, ' ')) sum = page_printf(page, "%s = %d", sum, points);
    page_tell(page, page_printf(page, "sum.%s", own ? string_at(result, "counted") : "losers"),
              BLANK("sum", sum));
}

static void tell_block(struct page *page, const json_t *result) {
    const json_t *compared = member_get(result, "compared");
    int one = page_item(compared, 0), other = page_item(compared, 1);
    bool is_level = compared ? pips_of(result, one) == pips_of(result, other)
                             : !json_array_size(member_get(result, "winners"));
    page_tell(
        page,
        page_printf(page, "block.%s%s", string_at(result, "decided_by"), is_level ? ".tied" : ""),
        BLANK("name", label_of(page, one)), BLANK("n", DIGITS(pips_of(result, one))),
        BLANK("rival", label_of(page, other)), BLANK("others", DIGITS(pips_of(result, other))));
}

static const char *explanation_of(struct page *page, const json_t *result) {
    struct text *out = page->out, explanation = {0};
    page->out = &explanation;
    if (member_get(result, "decided_by")) tell_block(page, result);
    if (member_get(result, "counted")) tell_sum(page, result);
    page->out = out;
    return page_keep(page, explanation);
}

/* "P1 0, P2 7", or for pairs "P1 0 + P3 5 = 5, P2 12 + P4 9 = 21". */
static void tell_pips(struct page *page, const json_t *result) {
    bool has_pairs = page_has_pairs(page);
    struct text hands = {0};
    for (int seat = 0; seat < (has_pairs ? 2 : page->seat_count); seat++) {
        text_printf(&hands, "%s%s %d", seat ? ", " : "", dominoes_seat_mark(page, seat),
                    pips_of(result, seat));
        if (has_pairs)
            text_printf(&hands, " + %s %d = %d", dominoes_seat_mark(page, seat + 2),
                        pips_of(result, seat + 2),
                        pips_of(result, seat) + pips_of(result, seat + 2));
    }
    page_tell(page, "pips-left", BLANK("hands", page_keep(page, hands)));
}

static void tell_bonuses(struct page *page, const json_t *bonuses) {
    for (int pair = 0; pair < 2; pair++)
        if (page_item(bonuses, (size_t)pair))
            page_tell(page, "round.bonuses", BLANK("a", dominoes_seat_mark(page, pair)),
                      BLANK("b", dominoes_seat_mark(page, pair + 2)),
                      BLANK("n", DIGITS(page_item(bonuses, (size_t)pair))));
}

/* A screen has room for a table of the count, but a terminal is told all of it. */
void dominoes_tell_round(struct page *page, json_t *result) {
    const json_t *winners = member_get(result, "winners"), *bonuses = member_get(result, "bonuses");
    const char *explanation = explanation_of(page, result);
    if (*explanation) member_put(result, "explanation", json_string(explanation));
    page_add_sentence(page, dominoes_ending_words(page, result));
    if (json_array_size(winners))
        labels_tell_winners(
            page, "round.won", winners,
            page_word(page, "points", BLANK("n", DIGITS(number_at(result, "points")))));
    else
        page_tell(page, page_item(bonuses, 0) || page_item(bonuses, 1) ? "round.tied.bonuses"
                                                                       : "round.tied");
    if (!page->size) return;
    if (member_get(result, "pips")) tell_pips(page, result);
    page_add_sentence(page, explanation);
    tell_bonuses(page, bonuses);
}
