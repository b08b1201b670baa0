/* What a race asks of the seat on turn, and why a piece cannot move. */
#include "words/labels.h"
#include "words/race/text.h"

#include <string.h>

static const json_t *pieces_of(const struct page *page, int seat) {
    return member_get(json_array_get(member_get(page->state, "players"), (size_t)seat), "pieces");
}

static const char *place_of(const struct page *page, const json_t *barred, int seat) {
    const json_t *pieces = pieces_of(page, number_at_or(barred, "owner", seat));
    return string_of(json_array_get(pieces, (size_t)number_at(barred, "piece")));
}

static bool is_alike(const json_t *one, const json_t *other) {
    return page_is(one, "rule", string_at(other, "rule")) &&
           page_is(one, "place", string_at(other, "place"));
}

/* One sentence for what is in the way, however many pieces of the list it stops. */
static const char *reason_for(struct page *page, const json_t *barred, const json_t *list,
                              int seat) {
    const char *stopped[PIECES + 1] = {0}, *rule = string_at(barred, "rule");
    int count = 0;
    for (size_t i = 0; i < json_array_size(list) && count < PIECES; i++) {
        const json_t *other = json_array_get(list, i);
        const char *place = diagram_place_words(page, "on.", place_of(page, other, seat));
        if (is_alike(barred, other) && names_find(stopped, place) < 0) stopped[count++] = place;
    }
    const char *key = page_printf(page, "barred.%s", rule);
    key = page_key_or(page, page_printf(page, "%s.%s", key, place_of(page, barred, seat)), key);
    return page_word(page, key, BLANK("on", page_list(page, JOIN_AND, stopped, count)),
                     BLANK("n", DIGITS(count)),
                     BLANK("place", diagram_place_words(page, "on.", string_at(barred, "place"))));
}

void race_tell_reasons(struct page *page, const json_t *list, int seat) {
    const char *told[PIECES * DICE_MAX + 1] = {0};
    int count = 0;
    for (size_t i = 0; i < json_array_size(list) && count < PIECES * DICE_MAX; i++) {
        const char *reason = reason_for(page, json_array_get(list, i), list, seat);
        if (names_find(told, reason) < 0) page_add_sentence(page, told[count++] = reason);
    }
}

void race_tell_reason(struct page *page, const json_t *barred) {
    json_t *alone = json_pack("[O]", barred);
    race_tell_reasons(page, alone, number_at(page->state, "turn")); /* even after a resignation */
    json_decref(alone);
}

/* Those against one count, or against any if that is 0. That pieces wait at home would be said on
 * most turns, and bury the reasons that matter. */
static void tell_obstacles(struct page *page, int count) {
    const json_t *barred = member_get(page->snapshot, "barred");
    json_t *list = json_array();
    for (size_t i = 0; i < json_array_size(barred); i++) {
        json_t *one = json_array_get(barred, i);
        if ((!count || number_at(one, "count") == count) && !page_is(one, "rule", "at-home") &&
            !page_is(one, "rule", "must-enter"))
            json_array_append(list, one);
    }
    if (count && json_array_size(list)) page_tell(page, "prompt.with", BLANK("n", DIGITS(count)));
    race_tell_reasons(page, list, page->turn);
    json_decref(list);
}

static size_t count_actions(const struct page *page, const char *member, json_t *value) {
    const json_t *actions = member_get(page->snapshot, "actions");
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(actions); i++)
        count += json_equal(member_get(json_array_get(actions, i), member), value);
    json_decref(value);
    return count;
}

static void ask_for_faces(struct page *page, int first, int second) {
    bool has_first = count_actions(page, "count", json_integer(first));
    if (has_first && count_actions(page, "count", json_integer(second))) {
        page_tell(page, "prompt.both", BLANK("a", DIGITS(first)), BLANK("b", DIGITS(second)));
        tell_obstacles(page, first);
        tell_obstacles(page, second);
        return;
    }
    page_tell(page, "prompt.first", BLANK("n", DIGITS(has_first ? first : second)),
              BLANK("other", DIGITS(has_first ? second : first)));
    tell_obstacles(page, 0);
}

static void ask_for_move(struct page *page) {
    const json_t *faces = member_get(page->state, "counts");
    int count = number_at(page->state, "count"), first = page_item(faces, 0),
        second = page_item(faces, 1);
    size_t entries = count_actions(page, "from", json_string("home"));
    if (!entries && !count && second && second != first) {
        ask_for_faces(page, first, second);
        return;
    }
    const char *key =
        page_key_or(page, page_printf(page, "prompt.count.%d", count), "prompt.count");
    if (entries)
        key = entries == json_array_size(member_get(page->snapshot, "actions"))
                  ? "barred.must-enter"
                  : "prompt.may-enter";
    page_tell(page, key, BLANK("n", DIGITS(count ? count : first)));
    tell_obstacles(page, 0);
}

static void ask_for_roll(struct page *page, int owner) {
    bool is_all_home = true;
    for (size_t piece = 0; piece < PIECES; piece++)
        is_all_home &= diagram_place(json_array_get(pieces_of(page, owner), piece)) == PLACE_HOME;
    page_tell(page, page_is(page->voice.options, "dice", "manual") ? "prompt.face" : "prompt.roll");
    if (is_all_home) page_tell(page, "prompt.all-home");
    page_tell(page, page_printf(page, "prompt.sixes.%d", number_at(page->state, "sixes")));
}

void race_tell_prompt(struct page *page) {
    bool is_for_partner = member_set_has(member_get(page->snapshot, "for_partner"), page->turn);
    int owner = is_for_partner ? page->turn ^ 2 : page->turn;
    if (is_for_partner) page_tell(page, "prompt.for-partner", BLANK("name", label_of(page, owner)));
    if (page_is(page->state, "phase", "roll"))
        ask_for_roll(page, owner);
    else
        ask_for_move(page);
}
