/* What the rules of Ludo ask of the player on turn, as plain text. */
#include "words/ludo/text.h"

#include "base/member.h"
#include "engine/ludo/rules.h"

#include <string.h>

static void add_advice(const struct page *page, const struct race_look *look) {
    int count = page_number(page->state, "count");
    const json_t *actions = member_get(page->snapshot, "actions");
    bool can_enter = false;
    for (size_t i = 0; i < json_array_size(actions); i++)
        can_enter |= strcmp(page_string(json_array_get(actions, i), "from"), "home") == 0;
    if (can_enter) {
        page_say(page, "A 6 brings a piece out of home, or moves one",
                 "Con un 6 se saca una ficha de casa, o se mueve una");
        race_add_barred(page, look);
    } else if (count) {
        race_add_count_due(page, look, count);
    } else if (page_number(page->state, "sixes") == 2) {
        page_say(page, "A third 6 would end the turn.", "Un tercer 6 acaba el turno.");
    }
}

static struct race_look look_of(const struct page *page) {
    bool is_classic = strcmp(page_string(page->options, "variant"), "classic") == 0;
    return (struct race_look){&ludo_boards[is_classic ? LUDO_CLASSIC : LUDO_MODERN],
                              ludo_add_picture, add_advice, "cannot land on the rival's stack on",
                              "no puede caer sobre las fichas rivales de"};
}

static void add_state(const struct page *page) {
    struct race_look look = look_of(page);
    race_state_text(page, &look);
}

static void add_event(const struct page *page, int seat, const json_t *event) {
    struct race_look look = look_of(page);
    race_event_text(page, &look, seat, event);
}

const struct wording ludo_wording = {"ludo", race_seat_title, add_state, .action = race_action_text,
                                     .event = add_event};
