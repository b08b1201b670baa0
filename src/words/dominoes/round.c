/* The end of a round in sentences. An older state has fewer of the members that explain it, and is
 * told without them. */
#include "words/dominoes/text.h"

#include "words/labels.h"

#include <string.h>

static int pips_of(const json_t *result, int seat) {
    return page_item(member_get(result, "pips"), (size_t)seat);
}

/* "3 + 12" for those seats, with partners together, as the pips that are left are told. */
static const char *terms_of(struct page *page, const json_t *result, seat_set seats) {
    struct text terms = {0};
    int sides = page_has_pairs(page) ? 2 : page->seat_count;
    for (int side = 0; side < sides; side++)
        for (int seat = side; seat < page->seat_count; seat += sides)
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

static int bonus_of(const json_t *result, int seat) {
    return page_item(member_get(result, "bonuses"), (size_t)seat);
}

/* "50 for passes and 25 for the capicúa", unless the round does not tell them apart. */
static const char *bonus_words(struct page *page, const json_t *result, int pair, bool has_won) {
    int total = bonus_of(result, pair), count = 0;
    int capicua = has_won ? number_at_or(result, "capicua", -1) : 0;
    const char *parts[2];
    if (capicua < 0) return page_word(page, "gained.any", BLANK("n", DIGITS(total)));
    if (total > capicua)
        parts[count++] = page_word(page, "gained.pass", BLANK("n", DIGITS(total - capicua)));
    if (capicua) parts[count++] = page_word(page, "gained.capicua", BLANK("n", DIGITS(capicua)));
    return page_list(page, JOIN_AND, parts, count);
}

static void tell_bonus(struct page *page, const json_t *result, int pair) {
    int points = number_at(result, "points"), bonus = bonus_of(result, pair);
    bool has_won = member_set_has(member_get(result, "winners"), pair);
    if (!bonus) return;
    page_tell(
        page, has_won ? "sum.bonuses" : "round.bonuses",
        BLANK("bonuses", bonus_words(page, result, pair, has_won)),
        BLANK("sum", page_printf(page, "%d + %d = %d", points, bonus, points + bonus)),
        BLANK("a", page->size ? dominoes_seat_mark(page, pair) : label_of(page, pair)),
        BLANK("b", page->size ? dominoes_seat_mark(page, pair + 2) : label_of(page, pair + 2)));
}

static const char *explanation_of(struct page *page, const json_t *result) {
    struct text *out = page->out, explanation = {0};
    page->out = &explanation;
    if (member_get(result, "decided_by")) tell_block(page, result);
    if (member_get(result, "counted")) tell_sum(page, result);
    int first = page_item(member_get(result, "winners"), 0) % 2; /* to follow their sum */
    tell_bonus(page, result, first);
    tell_bonus(page, result, !first);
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

/* A screen has room for a table of the count, but a terminal is told all of it. */
void dominoes_tell_round(struct page *page, json_t *result) {
    const json_t *winners = member_get(result, "winners");
    int gain = number_at(result, "points") + bonus_of(result, page_item(winners, 0));
    const char *explanation = explanation_of(page, result);
    if (*explanation) member_put(result, "explanation", json_string(explanation));
    page_add_sentence(page, dominoes_ending_words(page, result));
    if (json_array_size(winners))
        labels_tell_winners(page, "round.won", winners,
                            page_word(page, "points", BLANK("n", DIGITS(gain))));
    else
        page_tell(page,
                  bonus_of(result, 0) || bonus_of(result, 1) ? "round.tied.bonuses" : "round.tied");
    if (!page->size) return;
    if (member_get(result, "pips")) tell_pips(page, result);
    page_add_sentence(page, explanation);
}
