#include "words/fives/text.h"

#include "words/labels.h"
#include "words/tiles/text.h"

#include <string.h>

/* "12 + 3 = 15" */
static const char *sum_of(struct page *page, const json_t *terms, int total) {
    struct text sum = {0};
    for (size_t i = 0; i < json_array_size(terms); i++)
        text_printf(&sum, "%s%d", i ? " + " : "", page_item(terms, i));
    text_printf(&sum, " = %d", total);
    return page_keep(page, sum);
}

/* The table. */

/* Each open arm starts from the spinner's pips. */
static void add_arms(struct page *page) {
    const char *start = page_printf(page, "%d-", number_at(page->state, "spinner"));
    for (const char *const *arm = NAMES("up", "down"); *arm; arm++)
        if (member_get(member_get(page->state, "ends"), *arm))
            tiles_add_line(page, member_get(member_get(page->state, "arms"), *arm), start,
                           page_word(page, page_printf(page, "legend.%s", *arm)));
}

static void add_count(struct page *page) {
    const json_t *terms = member_get(page->state, "terms");
    if (!json_array_size(terms)) return;
    text_add(page->out, "  ");
    page_say(page, member_get(page->state, "spinner") ? "legend.sum.spinner" : "legend.sum",
             BLANK("sum", sum_of(page, terms, number_at(page->state, "count"))),
             BLANK("n", DIGITS(number_at(page->state, "spinner"))));
    text_add(page->out, "\n");
}

/* `rounds` has only what the hands scored, and the rest came from the counts. */
static void add_counts(struct page *page) {
    const json_t *rounds = member_get(page->state, "rounds");
    int counts[SEATS_MAX];
    for (int seat = 0; seat < page->seat_count; seat++) {
        counts[seat] = page_item(member_get(page->state, "scores"), (size_t)seat);
        for (size_t i = 0; i < json_array_size(rounds); i++)
            if (member_set_has(member_get(json_array_get(rounds, i), "winners"), seat))
                counts[seat] -= number_at(json_array_get(rounds, i), "points");
    }
    json_t *row = member_numbers_json(counts, page->seat_count);
    tiles_add_row(page, page_word(page, "counts"), row);
    json_decref(row);
}

static void add_table(struct page *page) {
    tiles_add_hands(page);
    tiles_add_rule(page);
    tiles_add_snake(page);
    add_arms(page);
    add_count(page);
    tiles_add_rule(page);
    tiles_add_rounds(page, "", NULL);
    add_counts(page);
    tiles_add_row(page, page_word(page, "total"), member_get(page->state, "scores"));
}

/* The sentences. */

static void tell_prompt(struct page *page) {
    if (json_array_size(member_get(page->state, "snake")))
        tiles_tell_prompt(page);
    else
        page_tell(page, "prompt.open");
}

static void add_action(struct page *page, const json_t *action) {
    tiles_add_action(page, action);
    if (number_at(action, "points"))
        page_say(page, "action.scores", BLANK("n", DIGITS(number_at(action, "points"))));
}

static void explain_round(struct page *page, const json_t *result) {
    seat_set winners = tiles_winners_of(page, result);
    bool is_shared = page_is(result, "counted", "half");
    if (member_get(result, "decided_by"))
        page_tell(page, winners && !is_shared ? "block.side" : "block.side.tied");
    if (!winners) return;
    int pips = 0;
    for (int seat = 0; seat < page->seat_count; seat++)
        if (!(winners & SEAT(seat))) pips += tiles_pips_of(result, seat);
    const char *sum = tiles_terms_of(page, result, ~winners);
    page_tell(page, is_shared ? "sum.half" : "sum.rounded",
              BLANK("sum", strchr(sum, '+') ? page_printf(page, "%s = %d", sum, pips) : sum),
              BLANK("half", page_printf(page, "%d%s", pips / 2, pips % 2 ? "½" : "")),
              BLANK("n", DIGITS(number_at(result, "points"))));
}

static void tell_event(struct page *page, json_t *event) {
    int lot = number_at_or(event, "lot", NOBODY);
    if (page_is(event, "type", "round-ended"))
        tiles_tell_round(page, event, explain_round);
    else if (page_is(event, "type", "earned"))
        page_tell(
            page, "earned.count",
            BLANK("sum", sum_of(page, member_get(event, "terms"), number_at(event, "points"))));
    else
        tiles_tell_event(page, event);
    if (lot != NOBODY)
        page_tell(page, page_key_for(page, lot == page->reader, "lot"),
                  BLANK("name", label_of(page, lot)));
}

const struct wording fives_wording = {tiles_seat_title, add_table, tell_prompt, add_action,
                                      .event = tell_event};
