/* How a round was scored, in sentences. An older state has fewer of the members that explain it,
 * and is told without them. */
#include "words/dominoes/text.h"

#include "words/labels.h"
#include "words/tiles/text.h"

#include <string.h>

/* If the winners have no pips of their own, the three ways to count are the same. */
static void tell_sum(struct page *page, const json_t *result) {
    int own = 0, points = number_at(result, "points");
    seat_set winners = tiles_winners_of(page, result);
    for (int seat = 0; seat < page->seat_count; seat++)
        if (winners & SEAT(seat)) own += tiles_pips_of(result, seat);
    bool is_all = own && page_is(result, "counted", "all");
    const char *sum = tiles_terms_of(page, result, is_all ? (seat_set)~0 : (seat_set)~winners);
    if (own && page_is(result, "counted", "difference"))
        sum = page_printf(page, page->size ? "%s - %d" : "%s − %d", sum, own);
    if (strchr(sum, ' ')) sum = page_printf(page, "%s = %d", sum, points);
    page_tell(page, page_printf(page, "sum.%s", own ? string_at(result, "counted") : "losers"),
              BLANK("sum", sum));
}

static void tell_block(struct page *page, const json_t *result) {
    const json_t *compared = member_get(result, "compared");
    int one = page_item(compared, 0), other = page_item(compared, 1);
    bool is_level = compared ? tiles_pips_of(result, one) == tiles_pips_of(result, other)
                             : !json_array_size(member_get(result, "winners"));
    page_tell(
        page,
        page_printf(page, "block.%s%s", string_at(result, "decided_by"), is_level ? ".tied" : ""),
        BLANK("name", label_of(page, one)), BLANK("n", DIGITS(tiles_pips_of(result, one))),
        BLANK("rival", label_of(page, other)),
        BLANK("others", DIGITS(tiles_pips_of(result, other))));
}

/* "50 for passes and 25 for the capicúa", unless the round does not tell them apart. */
static const char *bonus_words(struct page *page, const json_t *result, int pair, bool has_won) {
    int total = tiles_bonus_of(result, pair), count = 0;
    int capicua = has_won ? number_at_or(result, "capicua", -1) : 0;
    const char *parts[2];
    if (capicua < 0) return page_word(page, "gained.any", BLANK("n", DIGITS(total)));
    if (total > capicua)
        parts[count++] = page_word(page, "gained.pass", BLANK("n", DIGITS(total - capicua)));
    if (capicua) parts[count++] = page_word(page, "gained.capicua", BLANK("n", DIGITS(capicua)));
    return page_list(page, JOIN_AND, parts, count);
}

static void tell_bonus(struct page *page, const json_t *result, int pair) {
    int points = number_at(result, "points"), bonus = tiles_bonus_of(result, pair);
    bool has_won = member_set_has(member_get(result, "winners"), pair);
    if (!bonus) return;
    page_tell(page, has_won ? "sum.bonuses" : "round.bonuses",
              BLANK("bonuses", bonus_words(page, result, pair, has_won)),
              BLANK("sum", page_printf(page, "%d + %d = %d", points, bonus, points + bonus)),
              BLANK("a", page->size ? tiles_seat_mark(page, pair) : label_of(page, pair)),
              BLANK("b", page->size ? tiles_seat_mark(page, pair + 2) : label_of(page, pair + 2)));
}

void dominoes_explain_round(struct page *page, const json_t *result) {
    if (member_get(result, "decided_by")) tell_block(page, result);
    if (member_get(result, "counted")) tell_sum(page, result);
    int first = page_item(member_get(result, "winners"), 0) % 2; /* to follow their sum */
    tell_bonus(page, result, first);
    tell_bonus(page, result, !first);
}
