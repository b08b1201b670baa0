/* A race in sentences: what is due, what may be done, and what was. */
#include "engine/race/parts.h"
#include "words/race/text.h"

#include <string.h>

/* Follows a preposition, which in Spanish merges with "el": "del pasillo", "al pasillo". */
static void add_place(const struct page *page, const json_t *name) {
    int place = diagram_place(name);
    if (place == PLACE_HOME)
        page_say(page, " home", " casa");
    else if (place == PLACE_GOAL)
        page_say(page, " the goal", " la meta");
    else if (place < PLACE_STAIR)
        page_say(page, " %d", " la %d", place);
    else
        page_say(page, " stair %d", "l pasillo %d", place - PLACE_STAIR + 1);
}

/* Whose piece an action, an event or a reason of this seat is about. */
static int owner_in(const json_t *object, int seat) {
    return member_get(object, "owner") ? page_number(object, "owner") : seat;
}

static void add_piece(const struct page *page, int seat, const json_t *object) {
    text_printf(page->out, "%s%d", diagram_seat_letter(page, owner_in(object, seat)),
                page_number(object, "piece"));
}

/* The reasons. */

static enum race_bar bar_of(const json_t *barred) {
    enum race_bar bar = BAR_TWIN;
    while (bar && strcmp(page_string(barred, "rule"), race_bar_names[bar]) != 0) bar--;
    return bar;
}

static void add_obstacle(const struct page *page, const struct race_look *look, int seat,
                         const json_t *barred) {
    add_piece(page, seat, barred);
    if (bar_of(barred) == BAR_OVERSHOOTS)
        page_say(page, " would overshoot the goal", " se pasaría de la meta");
    else if (bar_of(barred) == BAR_BRIDGE)
        page_say(page, " is behind the bridge on", " no puede pasar la barrera de");
    else
        text_printf(page->out, " %s",
                    PHRASE(page->language, look->full_english, look->full_spanish));
    if (member_get(barred, "place")) add_place(page, member_get(barred, "place"));
    if (member_get(barred, "count"))
        page_say(page, " with %d", " con %d", page_number(barred, "count"));
}

static void add_bar(const struct page *page, const struct race_look *look, int seat,
                    const json_t *barred) {
    if (bar_of(barred) == BAR_AT_HOME)
        page_say(page, "it takes a %d to leave home", "de casa se sale con un %d",
                 look->board->entry);
    else if (bar_of(barred) != BAR_MUST_OPEN)
        add_obstacle(page, look, seat, barred);
    else if (member_get(barred, "count"))
        page_say(page, "doubles must open a bridge", "con dobles hay que abrir la barrera");
    else
        page_say(page, "a 6 must open a bridge", "con un 6 hay que abrir la barrera");
}

/* A reason that names no piece may bar several moves, and is told once. */
static void add_bars(const struct page *page, const struct race_look *look, int seat,
                     const json_t *list) {
    bool is_told[BAR_TWIN + 1] = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        enum race_bar bar = bar_of(json_array_get(list, i));
        if (is_told[bar]) continue;
        is_told[bar] = bar == BAR_AT_HOME || bar == BAR_MUST_OPEN;
        if (i) text_add(page->out, "; ");
        add_bar(page, look, seat, json_array_get(list, i));
    }
}

void race_add_barred(const struct page *page, const struct race_look *look) {
    const json_t *barred = member_get(page->snapshot, "barred");
    text_add(page->out, json_array_size(barred) ? " (" : "");
    add_bars(page, look, page->turn, barred);
    text_add(page->out, json_array_size(barred) ? ")." : ".");
}

void race_add_count_due(const struct page *page, const struct race_look *look, int count) {
    page_say(page, "One piece must move %d", "Una ficha debe avanzar %d", count);
    race_add_barred(page, look);
}

void race_add_free_six(const struct page *page, int count) {
    if (count == COUNT_OF_FREE_SIX)
        page_say(page, "With no piece at home, a 6 counts 7. ",
                 "Sin fichas en casa, el 6 vale 7. ");
}

/* What may be done, and what was. */

/* Actions and events describe a move with the same members. */
static void add_move(const struct page *page, int seat, const json_t *move) {
    add_piece(page, seat, move);
    page_say(page, " from", " de");
    add_place(page, member_get(move, "from"));
    page_say(page, " to", " a");
    add_place(page, member_get(move, "to"));
}

/* They describe a roll with the same members too. */
static void add_roll(const struct page *page, const json_t *roll) {
    const json_t *dice = member_get(roll, "dice");
    if (dice)
        page_say(page, "%d and %d", "%d y %d", page_item(dice, 0), page_item(dice, 1));
    else
        page_say(page, "a %d", "un %d", page_number(roll, "die"));
}

void race_action_text(const struct page *page, const json_t *action) {
    const json_t *victim = member_get(action, "captures");
    if (page_has_type(action, "move")) {
        add_move(page, page->turn, action);
    } else if (member_get(action, "die") || member_get(action, "dice")) {
        page_say(page, "I rolled ", "He sacado ");
        add_roll(page, action);
    } else if (member_get(page->state, "counts")) {
        page_say(page, "Roll the dice", "Tirar los dados");
    } else {
        page_say(page, "Roll the die", "Tirar el dado");
    }
    if (!victim) return;
    page_say(page, ", capturing ", ", comiendo ");
    add_piece(page, page_number(victim, "seat"), victim);
}

static void add_moved(const struct page *page, const struct board *board, int seat,
                      const json_t *move) {
    int color = diagram_color(page, owner_in(move, seat));
    int count = board_step(board, color, diagram_place(member_get(move, "to"))) -
                board_step(board, color, diagram_place(member_get(move, "from")));
    page_say(page, "%s moves ", "%s mueve ", page_name(page, seat));
    add_move(page, seat, move);
    if (count == COUNT_OF_FREE_SIX) page_say(page, " (a 6 counts 7)", " (el 6 vale 7)");
}

/* The loss of a face, if that is the event so many places after this one in its step. */
static const json_t *face_lost(const struct page *page, const json_t *event, int offset) {
    size_t i = 0;
    while (i < json_array_size(page->events) && json_array_get(page->events, i) != event) i++;
    const json_t *other = json_array_get(page->events, i + offset);
    bool is_face = page_number(other, "count") <= DIE_FACES;
    return page_has_type(other, "count-lost") && is_face ? other : NULL;
}

/* Two faces that are lost together are told in one sentence, which the second adds nothing to. */
static void add_count_lost(const struct page *page, const struct race_look *look, int seat,
                           const json_t *event) {
    const json_t *second = face_lost(page, event, 0) ? face_lost(page, event, 1) : NULL;
    int count = page_number(event, "count");
    json_t *barred = json_array(); /* states of the first release lack it */
    json_array_extend(barred, member_get(event, "barred"));
    race_add_free_six(page, count);
    page_say(page, "No piece can move %d", "Ninguna ficha puede mover %d", count);
    if (second && page_number(second, "count") != count) {
        page_say(page, " or %d", " ni %d", page_number(second, "count"));
        json_array_extend(barred, member_get(second, "barred"));
    }
    text_add(page->out, json_array_size(barred) ? ": " : "");
    add_bars(page, look, seat, barred);
    json_decref(barred);
}

static void add_statement(const struct page *page, const struct race_look *look, int seat,
                          const json_t *event) {
    if (page_has_type(event, "rolled")) {
        page_say(page, "%s rolls ", "%s saca ", page_name(page, seat));
        add_roll(page, event);
    } else if (page_has_type(event, "moved")) {
        add_moved(page, look->board, seat, event);
    } else if (page_has_type(event, "captured")) {
        page_say(page, "It captures ", "Se come a ");
        add_piece(page, page_number(event, "seat"), event);
    } else if (page_has_type(event, "bridged")) {
        page_say(page, "That makes a bridge", "Forma una barrera");
    } else if (page_has_type(event, "count-lost")) {
        add_count_lost(page, look, seat, event);
    } else if (page_has_type(event, "sent-home")) {
        add_piece(page, seat, event);
        page_say(page, " goes home", " vuelve a casa");
    } else {
        page_say(page, "Another roll", "Vuelve a tirar");
    }
    text_add(page->out, ".");
}

void race_event_text(const struct page *page, const struct race_look *look, int seat,
                     const json_t *event) {
    if (face_lost(page, event, 0) && face_lost(page, event, -1)) return;
    if (page_has_type(event, "bonus"))
        page_say(page, "Count %d!", "¡Cuenta %d!", page_number(event, "count"));
    else if (!page_has_type(event, "third-six"))
        add_statement(page, look, seat, event);
    else if (member_get(page->state, "counts"))
        page_say(page, "Third doubles in a row!", "¡Terceros dobles seguidos!");
    else
        page_say(page, "A third six!", "¡Tercer seis seguido!");
}
