#include "words/sentences.h"

#include "words/dominoes/text.h"
#include "words/fives/text.h"
#include "words/labels.h"
#include "words/ludo/text.h"
#include "words/parchis/text.h"

#include <stdlib.h>
#include <string.h>

/* Every ruleset has one. */
static const struct wording *wording_of(const char *ruleset) {
    if (strcmp(ruleset, "parchis") == 0) return &parchis_wording;
    if (strcmp(ruleset, "ludo") == 0) return &ludo_wording;
    if (strcmp(ruleset, "dominoes") == 0) return &dominoes_wording;
    if (strcmp(ruleset, "fives") == 0) return &fives_wording;
    abort();
}

static void turn_to(struct page *page, const json_t *snapshot, struct text *out) {
    page_drop_scraps(page);
    page->out = out;
    page->snapshot = snapshot;
    page->state = member_get(snapshot, "state");
    page->turn = number_at_or(snapshot, "turn", NOBODY);
    page->actor = number_at_or(member_get(snapshot, "last"), "seat", NOBODY);
    if (page->wording) return;
    bool is_personal = page->size == PAGE_SCREEN && __builtin_popcount(page->viewer) == 1;
    page->reader = is_personal ? __builtin_ctz(page->viewer) : NOBODY;
    page->wording = wording_of(page->voice.ruleset);
    labels_make(page);
}

/* Moves what has been written into a member. */
static void put(struct page *page, json_t *object, const char *member) {
    member_put(object, member,
               json_stringn(page->out->size ? page->out->data : "", page->out->size));
    text_free(page->out);
}

static void tell_resignation(struct page *page, const json_t *step) {
    bool is_absent = member_set_has(member_get(page->snapshot, "absent"), page->actor);
    const char *key = page->turn == NOBODY ? "resigned" : "resigned.replaced";
    if (is_absent) key = "no-show";
    if (page_is(step, "by", "withdrawal")) key = "withdrew";
    if (page_is(step, "by", "clock") && !is_absent) page_tell(page, "by-clock.last");
    page_tell(page, page_key_for(page, page->actor == page->reader, key),
              BLANK("name", label_of(page, page->actor)));
}

void sentences_add_step(struct page *page, json_t *snapshot) {
    json_t *step = member_get(snapshot, "last"), *events = member_get(step, "events");
    struct text out = {0};
    turn_to(page, snapshot, &out);
    if (page_is(step, "by", "clock") && !page_is(step, "action", "resign"))
        page_tell(page, "by-clock");
    for (size_t i = 0; i < json_array_size(events); i++) {
        json_t *event = json_array_get(events, i);
        if (page_is(event, "type", "resigned"))
            tell_resignation(page, step);
        else if (!page_is(event, "type", "game-ended"))
            page->wording->event(page, event);
    }
    put(page, step, "text");
}

static void put_each(struct page *page, json_t *list, void (*add)(struct page *, const json_t *)) {
    for (size_t i = 0; add && i < json_array_size(list); i++) {
        add(page, json_array_get(list, i));
        put(page, json_array_get(list, i), "text");
    }
}

void sentences_add_actions(struct page *page, json_t *snapshot) {
    struct text out = {0};
    turn_to(page, snapshot, &out);
    put_each(page, member_get(snapshot, "actions"), page->wording->action);
}

/* Between two sides, or with all level, the result says it all. */
static void tell_places(struct page *page) {
    const json_t *places = member_get(page->snapshot, "places");
    struct text list = {0};
    int lowest = 0;
    for (int place = 1; place <= page->seat_count; place++)
        for (int seat = 0; seat < page->seat_count; seat++) {
            if (page_item(places, (size_t)seat) != place) continue;
            text_printf(&list, "%s%s\u00a0%s", list.size ? ", " : "",
                        page_word(page, page_printf(page, "place.%d", place)),
                        label_of(page, seat));
            lowest = place;
        }
    text_add(&list, ".");
    if (lowest > 1 && page->seat_count > 2 && !page_has_pairs(page))
        page_add_sentence(page, list.data);
    text_free(&list);
}

static void tell_result(struct page *page, json_t *snapshot) {
    const json_t *winners = member_get(page->snapshot, "winners");
    const json_t *events = member_get(member_get(page->snapshot, "last"), "events");
    const json_t *ending = json_array_get(events, json_array_size(events) - 1);
    const json_t *forfeited = member_get(ending, "forfeited");
    const char *why = page_is(ending, "by", "length") ? "length" : string_at(ending, "why");
    if (json_array_size(winners))
        labels_tell_winners(page, "won", winners, "");
    else
        page_tell(page, names_find(NAMES("length", "tied"), why) < 0 ? "won.nobody" : "won.tied");
    member_put(snapshot, "result", json_string(page->out->data));
    page_tell(page, page_printf(page, "ending.%s", why));
    if (forfeited)
        page_tell(page, *why ? "ending.forfeited" : "ending.inherited",
                  BLANK("name", label_of(page, page_item(forfeited, 0))));
    tell_places(page);
}

/* A terminal lists the actions for whoever may see them, so it explains them too. */
static void tell_prompt(struct page *page) {
    bool has_resigned = member_set_has(member_get(page->snapshot, "resigned"), page->turn);
    bool has_actions = json_array_size(member_get(page->snapshot, "actions"));
    bool is_asked = has_actions && page_is_viewers(page, page->turn) && !has_resigned;
    const char *name = label_of(page, page->turn);
    if (has_resigned) name = page_word(page, "stand-in", BLANK("name", name));
    if (page->size || !is_asked) page_tell(page, "prompt.turn", BLANK("name", name));
    if (page->size ? has_actions : is_asked) page->wording->prompt(page);
}

void sentences_add_all(struct page *page, json_t *snapshot) {
    sentences_add_step(page, snapshot);
    sentences_add_actions(page, snapshot);
    struct text out = {0};
    turn_to(page, snapshot, &out);
    put_each(page, member_get(snapshot, "barred"), page->wording->reason);
    if (page->turn == NOBODY)
        tell_result(page, snapshot);
    else
        tell_prompt(page);
    put(page, snapshot, "prompt");
    if (!page->size) return;
    page->wording->table(page);
    put(page, snapshot, "table");
}

void sentences_free(struct page *page) {
    page_drop_scraps(page);
    labels_free(page);
}
