/* The play in sentences: what may be done and why, and what was. */
#include "words/tiles/text.h"

#include "engine/tiles/parts.h"
#include "words/labels.h"

static const char *tile_words(struct page *page, const json_t *tile) {
    return page_printf(page, page->size ? "[%d|%d]" : "%d-%d", page_item(tile, 0),
                       page_item(tile, 1));
}

/* Actions and events describe a play with the same members. */
static const char *play_words(struct page *page, const json_t *play) {
    const char *tile = tile_words(page, member_get(play, "tile"));
    if (!member_get(play, "end")) return tile;
    return page_word(page, page_printf(page, "play.%s", string_at(play, "end")),
                     BLANK("tile", tile));
}

/* "a 5 or a 4", which some languages join otherwise after a negative. A game lists its ends, or
 * names them. */
static const char *suits_at_ends(struct page *page, bool is_negative) {
    const json_t *ends = member_get(page->state, "ends");
    const char *suits[ENDS_MAX + 1] = {""};
    int count = 0;
    for (size_t end = 0; end < ENDS_MAX; end++) {
        const json_t *pips = json_is_array(ends) ? json_array_get(ends, end)
                                                 : member_get(ends, tiles_end_names[end]);
        const char *suit =
            page_word(page, "prompt.suit", BLANK("n", DIGITS((int)json_integer_value(pips))));
        if (pips && names_find(suits, suit) < 0) suits[count++] = suit;
    }
    if (count < 2) return suits[0];
    if (!is_negative) return page_list(page, JOIN_OR, suits, count);
    const char *first = suits[0];
    for (int i = 1; i < count - 1; i++) first = page_printf(page, "%s, %s", first, suits[i]);
    return page_word(page, "neither", BLANK("a", first), BLANK("b", suits[count - 1]));
}

static const char *key_of_prompt(struct page *page, const json_t *actions) {
    const json_t *first = json_array_get(actions, 0), *tile = member_get(first, "tile");
    if (page_is(first, "type", "pass") && member_get(page->state, "stock_count"))
        return "prompt.no-stock";
    if (!tile || json_array_size(member_get(page->state, "snake")))
        return page_printf(page, "prompt.%s", string_at(first, "type"));
    if (json_array_size(actions) > 1) return "prompt.open";
    return page_item(tile, 0) == page_item(tile, 1) ? "prompt.lead" : "prompt.lead.heaviest";
}

/* A terminal's hand is sorted, so the tile that was drawn last is named. */
void tiles_tell_prompt(struct page *page) {
    const json_t *actions = member_get(page->snapshot, "actions");
    const json_t *hand = json_array_get(member_get(page->state, "hands"), (size_t)page->turn);
    if (page->size && json_array_size(hand) && json_is_true(member_get(page->state, "has_drawn")))
        page_tell(page, "prompt.drawn",
                  BLANK("tile", tile_words(page, json_array_get(hand, json_array_size(hand) - 1))));
    const json_t *tile = member_get(json_array_get(actions, 0), "tile");
    page_tell(page, key_of_prompt(page, actions), BLANK("suits", suits_at_ends(page, !tile)),
              BLANK("tile", tile_words(page, tile)));
}

void tiles_add_action(struct page *page, const json_t *action) {
    if (page_is(action, "type", "play"))
        text_add(page->out, play_words(page, action));
    else
        page_say(page, page_printf(page, "action.%s", string_at(action, "type")));
}

/* A screen shows where a tile went. */
void tiles_tell_event(struct page *page, const json_t *event) {
    const json_t *tile = member_get(event, "tile");
    const char *key = page_printf(page, "event.%s", string_at(event, "type"));
    if (page_is(event, "type", "drew") && !tile) key = "event.drew.unseen";
    page_tell(page, page_key_for(page, label_actor_is_reader(page), key),
              BLANK("name", label_of_actor(page)),
              BLANK("tile", page->size ? play_words(page, event) : tile_words(page, tile)),
              BLANK("n", DIGITS(number_at(event, "points"))));
}
