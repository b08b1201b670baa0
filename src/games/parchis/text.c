/* Parchís states, actions and events as plain text. */
#include "games/parchis/parchis.h"

#include "base/member.h"
#include "games/parchis/picture.h"
#include "games/parchis/rules.h"

static const json_t *player_of(const struct page *page, int seat) {
    return json_array_get(member_get(page->state, "players"), (size_t)seat);
}

static int index_or_first(const char *const names[], const char *name) {
    int index = names_find(names, name);
    return index < 0 ? 0 : index;
}

static int color_of(const struct page *page, int seat) {
    return index_or_first(board_color_names, page_string(player_of(page, seat), "color"));
}

static int place_of(const json_t *name) {
    return index_or_first(board_place_names, json_string_value(name));
}

static const char *letter_of(const struct page *page, int seat) {
    return picture_color_letter(page->language, color_of(page, seat));
}

const char *parchis_seat_title(const struct page *page, int seat) {
    return picture_color_name(page->language, color_of(page, seat));
}

static void add_board(const struct page *page) {
    struct picture picture;
    picture_draw_board(&picture, page->language);
    for (int seat = 0; seat < SEATS_MAX && player_of(page, seat); seat++) {
        const json_t *pieces = member_get(player_of(page, seat), "pieces");
        for (int piece = 0; piece < PIECES; piece++)
            picture_put_piece(&picture, page->language, color_of(page, seat), piece,
                              place_of(json_array_get(pieces, (size_t)piece)));
    }
    for (int line = 0; line < PICTURE_LINES; line++)
        text_printf(page->out, "%.*s\n", PAGE_COLUMNS, picture.lines[line]);
}

void parchis_state_text(const struct page *page) {
    int die = page_number(page->state, "die"), count = page_number(page->state, "count");
    int sixes = page_number(page->state, "sixes");
    add_board(page);
    page_say(page, "( ) safe  :: stair", "( ) seguro  :: pasillo");
    if (die) page_say(page, "   Die: %d", "   Dado: %d", die);
    if (count) page_say(page, "   To move: %d", "   Por mover: %d", count);
    if (sixes) page_say(page, "   Sixes in a row: %d", "   Seises seguidos: %d", sixes);
    text_add(page->out, "\n");
    for (int seat = 0; seat < SEATS_MAX && player_of(page, seat); seat++)
        page_add_seat(page, seat, letter_of(page, seat));
}

/* Follows a preposition, which in Spanish merges with "el": "del pasillo", "al pasillo". */
static void add_place(const struct page *page, const json_t *name) {
    int place = place_of(name);
    if (place == PLACE_HOME)
        page_say(page, " home", " casa");
    else if (place == PLACE_GOAL)
        page_say(page, " the goal", " la meta");
    else if (place >= PLACE_STAIR)
        page_say(page, " stair %d", "l pasillo %d", place - PLACE_STAIR + 1);
    else
        text_printf(page->out, " %d", place);
}

/* Actions and events describe a move with the same members. */
static void add_move(const struct page *page, int seat, const json_t *move) {
    page_say(page, "%s%d from", "%s%d de", letter_of(page, seat), page_number(move, "piece"));
    add_place(page, member_get(move, "from"));
    page_say(page, " to", " a");
    add_place(page, member_get(move, "to"));
}

void parchis_action_text(const struct page *page, const json_t *action) {
    const json_t *victim = member_get(action, "captures");
    if (page_has_type(action, "move"))
        add_move(page, page->turn, action);
    else if (member_get(action, "die"))
        page_say(page, "I rolled a %d", "He sacado un %d", page_number(action, "die"));
    else
        page_say(page, "Roll the die", "Tirar el dado");
    if (victim)
        page_say(page, ", capturing %s%d", ", comiendo %s%d",
                 letter_of(page, page_number(victim, "seat")), page_number(victim, "piece"));
}

void parchis_event_text(const struct page *page, int seat, const json_t *event) {
    const char *name = page_name(page, seat);
    int piece = page_number(event, "piece"), count = page_number(event, "count");
    if (page_has_type(event, "rolled")) {
        page_say(page, "%s rolls a %d.", "%s saca un %d.", name, page_number(event, "die"));
    } else if (page_has_type(event, "moved")) {
        page_say(page, "%s moves ", "%s mueve ", name);
        add_move(page, seat, event);
        text_add(page->out, ".");
    } else if (page_has_type(event, "captured")) {
        page_say(page, "It captures %s%d.", "Se come a %s%d.",
                 letter_of(page, page_number(event, "seat")), piece);
    } else if (page_has_type(event, "bridged")) {
        page_say(page, "That makes a bridge.", "Forma una barrera.");
    } else if (page_has_type(event, "bonus")) {
        page_say(page, "Count %d!", "¡Cuenta %d!", count);
    } else if (page_has_type(event, "count-lost")) {
        page_say(page, "No piece can move %d.", "Ninguna ficha puede mover %d.", count);
    } else if (page_has_type(event, "third-six")) {
        page_say(page, "A third six!", "¡Tercer seis seguido!");
    } else if (page_has_type(event, "sent-home")) {
        page_say(page, "%s%d goes home.", "%s%d vuelve a casa.", letter_of(page, seat), piece);
    } else {
        page_say(page, "Another roll.", "Vuelve a tirar.");
    }
}
