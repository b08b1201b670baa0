/* A race in sentences: what may be done, and what was. */
#include "words/labels.h"
#include "words/race/text.h"

/* Whose piece an action or an event of this seat is about. */
static int owner_in(const json_t *object, int seat) {
    return number_at_or(object, "seat", number_at_or(object, "owner", seat));
}

static const char *piece_in(struct page *page, const json_t *object, int seat) {
    return page_printf(page, "%s%d", diagram_seat_letter(page, owner_in(object, seat)),
                       number_at(object, "piece"));
}

static int face_in(const json_t *roll, size_t nth) {
    const json_t *dice = member_get(roll, "dice");
    return dice ? page_item(dice, nth) : number_at(roll, "die");
}

static const char *key_of_move(const struct page *page, const json_t *victim) {
    if (!victim) return "action.move";
    bool is_partner = page_has_pairs(page) && number_at(victim, "seat") % 2 == page->turn % 2;
    return is_partner ? "action.capture.partner" : "action.capture";
}

void race_add_action(struct page *page, const json_t *action) {
    const json_t *victim = member_get(action, "captures");
    const char *from = string_at(action, "from"), *to = string_at(action, "to");
    if (page_is(action, "type", "move"))
        page_say(page, key_of_move(page, victim),
                 BLANK("piece", piece_in(page, action, page->turn)),
                 BLANK("from", diagram_place_words(page, page->size ? "from." : "place.", from)),
                 BLANK("to", diagram_place_words(page, page->size ? "to." : "place.", to)),
                 BLANK("victim", piece_in(page, victim, page->turn)));
    else
        page_say(page, face_in(action, 0) ? "action.face" : "action.roll",
                 BLANK("a", DIGITS(face_in(action, 0))), BLANK("b", DIGITS(face_in(action, 1))));
}

/* The counts that one step loses are told together, with the first. Space is short, so a seat is
 * given reasons only for its own pieces. */
static void tell_losses(struct page *page, const json_t *first) {
    const json_t *events = member_get(member_get(page->snapshot, "last"), "events");
    const char *counts = NULL;
    int previous = 0;
    json_t *barred = json_array();
    for (size_t i = 0; i < json_array_size(events); i++) {
        const json_t *event = json_array_get(events, i);
        int count = number_at(event, "count");
        if (!page_is(event, "type", "count-lost")) continue;
        if (!counts && event != first) break;
        if (!counts)
            counts = page_printf(page, "%d", count);
        else if (count != previous)
            counts = page_word(page, "neither", BLANK("a", counts), BLANK("b", DIGITS(count)));
        previous = count;
        json_array_extend(barred, member_get(event, "barred"));
    }
    if (previous == COUNT_OF_FREE_SIX) page_tell(page, "event.seven");
    if (counts) page_tell(page, "event.count-lost", BLANK("count", counts));
    if (page->reader == NOBODY || page->reader == page->actor)
        race_tell_reasons(page, barred, page->actor);
    json_decref(barred);
}

/* An event's phrase depends on whose piece it concerns, or on why it came about. */
static const char *form_of(const struct page *page, const json_t *event) {
    int owner = owner_in(event, page->actor);
    if (page_is(event, "type", "rolls-again"))
        return member_get(page->state, "dice") || number_at(page->state, "die") == DIE_FACES
                   ? ""
                   : ".earned";
    if (owner == page->actor || page->size) return "";
    return owner == page->reader ? ".yours" : ".theirs";
}

static void tell_plainly(struct page *page, const json_t *event) {
    const char *plain = page_printf(page, "event.%s", string_at(event, "type"));
    const char *key =
        page_key_or(page, page_printf(page, "%s%s", plain, form_of(page, event)), plain);
    page_tell(page, page_key_for(page, label_actor_is_reader(page), key),
              BLANK("name", label_of_actor(page)),
              BLANK("other", label_of(page, owner_in(event, page->actor))),
              BLANK("piece", piece_in(page, event, page->actor)),
              BLANK("from", diagram_place_words(page, "from.", string_at(event, "from"))),
              BLANK("to", diagram_place_words(page, "to.", string_at(event, "to"))),
              BLANK("a", DIGITS(face_in(event, 0))), BLANK("b", DIGITS(face_in(event, 1))),
              BLANK("count", DIGITS(number_at(event, "count"))));
}

/* Whoever must move a 7 is told why by the prompt. */
void race_tell_event(struct page *page, json_t *event) {
    if (page_is(event, "type", "count-lost"))
        tell_losses(page, event);
    else
        tell_plainly(page, event);
    bool is_seven =
        page_is(event, "type", "rolled") && number_at(page->state, "count") == COUNT_OF_FREE_SIX;
    if (is_seven && (page->size || !page_is_viewers(page, page->actor)))
        page_tell(page, "event.seven");
}
