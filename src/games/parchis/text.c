/* Parchís states, actions and events as plain text. */
#include "games/parchis/parchis.h"

#include "base/member.h"
#include "games/parchis/picture.h"
#include "games/parchis/rules.h"
#include "games/parchis/strips.h"

#include <string.h>

enum { COUNT_OF_FREE_SIX = 7 };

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

/* Follows a preposition, which in Spanish merges with "el": "del pasillo", "al pasillo". */
static void add_place(const struct page *page, const json_t *name) {
    int place = place_of(name);
    if (place == PLACE_HOME)
        page_say(page, " home", " casa");
    else if (place == PLACE_GOAL)
        page_say(page, " the goal", " la meta");
    else if (place < PLACE_STAIR)
        page_say(page, " %d", " la %d", place);
    else
        page_say(page, " stair %d", "l pasillo %d", place - PLACE_STAIR + 1);
}

/* The reasons. */

static bool breaks(const json_t *barred, enum parchis_bar bar) {
    return strcmp(page_string(barred, "rule"), parchis_bar_names[bar]) == 0;
}

static void add_bar(const struct page *page, int seat, const json_t *barred) {
    const char *letter = letter_of(page, seat);
    int piece = page_number(barred, "piece");
    if (breaks(barred, BAR_AT_HOME))
        page_say(page, "it takes a 5 to leave home", "de casa se sale con un 5");
    else if (breaks(barred, BAR_MUST_OPEN))
        page_say(page, "a 6 must open a bridge", "con un 6 hay que abrir la barrera");
    else if (breaks(barred, BAR_OVERSHOOTS))
        page_say(page, "%s%d would overshoot the goal", "%s%d se pasaría de la meta", letter,
                 piece);
    else if (breaks(barred, BAR_BRIDGE))
        page_say(page, "%s%d is behind the bridge on", "%s%d no puede pasar la barrera de", letter,
                 piece);
    else
        page_say(page, "%s%d cannot join the two pieces on", "%s%d no cabe con las dos fichas de",
                 letter, piece);
    if (member_get(barred, "place")) add_place(page, member_get(barred, "place"));
}

/* The duty to open a bridge may bar several pieces, and is told once. */
static void add_bars(const struct page *page, int seat, const json_t *list) {
    bool has_told_duty = false;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *barred = json_array_get(list, i);
        bool is_duty = breaks(barred, BAR_MUST_OPEN);
        if (is_duty && has_told_duty) continue;
        has_told_duty |= is_duty;
        if (i) text_add(page->out, "; ");
        add_bar(page, seat, barred);
    }
}

static void add_free_six(const struct page *page) {
    page_say(page, "With no piece at home, a 6 counts 7. ", "Sin fichas en casa, el 6 vale 7. ");
}

static void add_count_due(const struct page *page, int count) {
    if (count == COUNT_OF_FREE_SIX) add_free_six(page);
    if (count == CAPTURE_BONUS) page_say(page, "A capture earns 20. ", "Por comer se cuentan 20. ");
    if (count == GOAL_BONUS)
        page_say(page, "Reaching the goal earns 10. ", "Por llegar a la meta se cuentan 10. ");
    const json_t *barred = member_get(page->snapshot, "barred");
    page_say(page, "One piece must move %d", "Una ficha debe avanzar %d", count);
    text_add(page->out, json_array_size(barred) ? " (" : "");
    add_bars(page, page->turn, barred);
    text_add(page->out, json_array_size(barred) ? ")." : ".");
}

static bool must_enter(const struct page *page) {
    const json_t *action = json_array_get(member_get(page->snapshot, "actions"), 0);
    return strcmp(page_string(action, "from"), "home") == 0;
}

static void add_reasons(const struct page *page) {
    size_t start = page->out->size;
    int count = page_number(page->state, "count");
    if (must_enter(page))
        page_say(page, "A 5 must bring a piece out of home.",
                 "Con un 5 hay que sacar una ficha de casa.");
    else if (count)
        add_count_due(page, count);
    else if (page_number(page->state, "sixes") == 2)
        page_say(page, "A third 6 would end the turn, and may send the last piece moved home.",
                 "Un tercer 6 acaba el turno, y puede mandar a casa la última ficha movida.");
    page_wrap_since(page, start);
}

/* The table. */

static struct pieces read_pieces(const struct page *page) {
    struct pieces pieces = {0};
    for (int seat = 0; seat < SEATS_MAX && player_of(page, seat); seat++) {
        const json_t *places = member_get(player_of(page, seat), "pieces");
        for (int piece = 0; piece < PIECES; piece++)
            pieces.list[pieces.count++] = (struct placed_piece){
                color_of(page, seat), piece, place_of(json_array_get(places, (size_t)piece))};
    }
    return pieces;
}

static void add_legend(const struct page *page) {
    int die = page_number(page->state, "die"), count = page_number(page->state, "count");
    int sixes = page_number(page->state, "sixes");
    page_say(page, "( ) safe  :: stair", "( ) seguro  :: pasillo");
    if (die) page_say(page, "   Die: %d", "   Dado: %d", die);
    if (count) page_say(page, "   To move: %d", "   Por mover: %d", count);
    if (sixes) page_say(page, "   Sixes in a row: %d", "   Seises seguidos: %d", sixes);
    text_add(page->out, "\n");
}

static void add_seats(const struct page *page, const struct pieces *pieces) {
    for (int seat = 0; seat < SEATS_MAX && player_of(page, seat); seat++) {
        page_add_seat(page, seat, letter_of(page, seat));
        if (page->is_compact) strips_add_others(page, pieces, color_of(page, seat));
        page_end_line(page);
    }
}

void parchis_state_text(const struct page *page) {
    struct pieces pieces = read_pieces(page);
    if (page->is_compact) {
        strips_add_track(page, &pieces);
        add_seats(page, &pieces);
        add_reasons(page);
    } else {
        picture_add(page, &pieces);
        add_legend(page);
        add_reasons(page);
        add_seats(page, &pieces);
    }
}

/* The rules always give a winner, so only a resignation can have taken the win away. */
void parchis_standing_text(const struct page *page) {
    int last = page_number(member_get(page->snapshot, "last"), "seat");
    if (page->turn == NOBODY)
        page_say(page, " %s finished first, but had resigned.",
                 " %s terminó primero, pero había abandonado.", page_name(page, last));
}

/* What may be done, and what was. */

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

static void add_moved(const struct page *page, int seat, const json_t *move) {
    int color = color_of(page, seat);
    int count = board_step(color, place_of(member_get(move, "to"))) -
                board_step(color, place_of(member_get(move, "from")));
    page_say(page, "%s moves ", "%s mueve ", page_name(page, seat));
    add_move(page, seat, move);
    if (count == COUNT_OF_FREE_SIX) page_say(page, " (a 6 counts 7)", " (el 6 vale 7)");
    text_add(page->out, ".");
}

static void add_count_lost(const struct page *page, int seat, const json_t *event) {
    const json_t *barred = member_get(event, "barred"); /* which an old state lacks */
    int count = page_number(event, "count");
    if (count == COUNT_OF_FREE_SIX) add_free_six(page);
    page_say(page, "No piece can move %d", "Ninguna ficha puede mover %d", count);
    text_add(page->out, json_array_size(barred) ? ": " : "");
    add_bars(page, seat, barred);
    text_add(page->out, ".");
}

void parchis_event_text(const struct page *page, int seat, const json_t *event) {
    const char *name = page_name(page, seat);
    int piece = page_number(event, "piece"), count = page_number(event, "count");
    if (page_has_type(event, "rolled")) {
        page_say(page, "%s rolls a %d.", "%s saca un %d.", name, page_number(event, "die"));
    } else if (page_has_type(event, "moved")) {
        add_moved(page, seat, event);
    } else if (page_has_type(event, "captured")) {
        page_say(page, "It captures %s%d.", "Se come a %s%d.",
                 letter_of(page, page_number(event, "seat")), piece);
    } else if (page_has_type(event, "bridged")) {
        page_say(page, "That makes a bridge.", "Forma una barrera.");
    } else if (page_has_type(event, "bonus")) {
        page_say(page, "Count %d!", "¡Cuenta %d!", count);
    } else if (page_has_type(event, "count-lost")) {
        add_count_lost(page, seat, event);
    } else if (page_has_type(event, "third-six")) {
        page_say(page, "A third six!", "¡Tercer seis seguido!");
    } else if (page_has_type(event, "sent-home")) {
        page_say(page, "%s%d goes home.", "%s%d vuelve a casa.", letter_of(page, seat), piece);
    } else {
        page_say(page, "Another roll.", "Vuelve a tirar.");
    }
}
