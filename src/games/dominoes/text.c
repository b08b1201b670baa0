/* Dominoes states, actions and events as plain text. */
#include "games/dominoes/dominoes.h"

#include "base/member.h"
#include "games/page.h"

#include <string.h>

enum { TILE_COLUMNS = 5, HAND_ROW = 14, SNAKE_ROW = 13, SNAKE_MARGIN = 7 };

const char *dominoes_seat_title(const struct page *page, int seat) {
    static const char *const english[] = {"Player 1", "Player 2", "Player 3", "Player 4"};
    static const char *const spanish[] = {"Jugador 1", "Jugador 2", "Jugador 3", "Jugador 4"};
    return PHRASE(page->language, english, spanish)[seat];
}

static const char *label_of(const struct page *page, int seat) {
    static const char *const english[] = {"P1", "P2", "P3", "P4"};
    static const char *const spanish[] = {"J1", "J2", "J3", "J4"};
    return PHRASE(page->language, english, spanish)[seat];
}

static int count_of(const struct page *page, const char *member, int most) {
    size_t count = json_array_size(member_get(page->state, member));
    return count < (size_t)most ? (int)count : most;
}

static int count_seats(const struct page *page) {
    return count_of(page, "scores", SEATS_MAX);
}

/* A tile that is NULL lies face down. */
static void add_tile(const struct page *page, const json_t *tile, bool is_turned) {
    if (tile)
        text_printf(page->out, "[%d|%d]", page_item(tile, is_turned), page_item(tile, !is_turned));
    else
        text_add(page->out, "[###]");
}

static void add_tiles(const struct page *page, const json_t *tiles, int count) {
    for (int i = 0; i < count && i < TILES; i++) {
        if (i % HAND_ROW == 0) text_add(page->out, "      ");
        add_tile(page, json_array_get(tiles, (size_t)i), false);
        if (i % HAND_ROW == HAND_ROW - 1 || i == count - 1) text_add(page->out, "\n");
    }
}

static void add_heading(const struct page *page) {
    int round = (int)json_array_size(member_get(page->state, "rounds")) +
                (strcmp(page_string(page->state, "phase"), "play") == 0);
    int rounds = page_number(page->options, "rounds");
    if (rounds)
        page_say(page, "Round %d of %d", "Ronda %d de %d", round, rounds);
    else
        page_say(page, "Round %d, playing to %d", "Ronda %d, partida a %d", round,
                 page_number(page->options, "target"));
    if (strcmp(page_string(page->options, "variant"), "partners") == 0)
        page_say(page, ": P1 and P3 against P2 and P4", ": J1 y J3 contra J2 y J4");
    text_add(page->out, "\n");
}

static void add_hands(const struct page *page) {
    for (int seat = 0; seat < count_seats(page); seat++) {
        page_add_seat(page, seat, label_of(page, seat));
        add_tiles(page, json_array_get(member_get(page->state, "hands"), (size_t)seat),
                  page_item(member_get(page->state, "tile_counts"), (size_t)seat));
    }
    if (!member_get(page->state, "stock_count")) return;
    int count = page_number(page->state, "stock_count");
    page_say(page, "  Stock: %d\n", "  Pozo: %d\n", count);
    add_tiles(page, member_get(page->state, "stock"), count);
}

/* Every other row runs backwards, from the bend that joins it to the row above. */
static void add_snake_row(const struct page *page, int first, int length) {
    bool is_backwards = first / SNAKE_ROW % 2, is_last = first + SNAKE_ROW >= length;
    int count = is_last ? length - first : SNAKE_ROW;
    if (is_backwards)
        text_printf(page->out, "%*s", SNAKE_MARGIN + (SNAKE_ROW - count) * TILE_COLUMNS,
                    is_last ? PHRASE(page->language, "tail ", "cola ") : ",-");
    else
        text_printf(page->out, "%*s", SNAKE_MARGIN,
                    first ? "`-" : PHRASE(page->language, "head ", "cabeza "));
    for (int i = 0; i < count; i++) {
        int index = first + (is_backwards ? count - 1 - i : i);
        add_tile(page, json_array_get(member_get(page->state, "snake"), (size_t)index),
                 is_backwards);
    }
    if (is_last && !is_backwards)
        page_say(page, " tail\n", " cola\n");
    else
        text_add(page->out, is_backwards ? "-'\n" : "-.\n");
}

static void add_snake(const struct page *page) {
    int length = count_of(page, "snake", TILES);
    if (!length) page_say(page, "  The table is empty.\n", "  La mesa está vacía.\n");
    for (int first = 0; first < length; first += SNAKE_ROW) add_snake_row(page, first, length);
}

static void add_rule(const struct page *page) {
    for (int column = 0; column < PAGE_COLUMNS; column++) text_add(page->out, "-");
    text_add(page->out, "\n");
}

static const char *ending_of(const struct page *page, const json_t *result) {
    return strcmp(page_string(result, "by"), "domino") == 0
               ? PHRASE(page->language, "Domino!", "¡Dominó!")
               : PHRASE(page->language, "Blocked!", "¡Cerrado!");
}

static bool has_won(const json_t *result, int seat) {
    const json_t *winners = member_get(result, "winners");
    for (size_t i = 0; i < json_array_size(winners); i++)
        if (page_item(winners, i) == seat) return true;
    return false;
}

static void add_result(const struct page *page, size_t round, const json_t *result) {
    text_printf(page->out, "%7zu", round);
    for (int seat = 0; seat < count_seats(page); seat++)
        if (has_won(result, seat))
            text_printf(page->out, "%6d", page_number(result, "points"));
        else
            text_printf(page->out, "%6s", "-");
    text_printf(page->out, "   %s\n", ending_of(page, result));
}

static void add_scores(const struct page *page) {
    const json_t *rounds = member_get(page->state, "rounds");
    page_say(page, "  Round", "  Ronda");
    for (int seat = 0; seat < count_seats(page); seat++)
        text_printf(page->out, "%6s", label_of(page, seat));
    text_add(page->out, "\n");
    for (size_t i = 0; i < json_array_size(rounds); i++)
        add_result(page, i + 1, json_array_get(rounds, i));
    text_add(page->out, "  Total");
    for (int seat = 0; seat < count_seats(page); seat++)
        text_printf(page->out, "%6d", page_item(member_get(page->state, "scores"), (size_t)seat));
    text_add(page->out, "\n");
}

void dominoes_state_text(const struct page *page) {
    add_heading(page);
    add_hands(page);
    add_rule(page);
    add_snake(page);
    add_rule(page);
    add_scores(page);
}

/* Actions and events describe a play with the same members. */
static void add_play(const struct page *page, const json_t *play) {
    const char *end = page_string(play, "end");
    add_tile(page, member_get(play, "tile"), false);
    if (strcmp(end, "head") == 0) page_say(page, " at the head", " en la cabeza");
    if (strcmp(end, "tail") == 0) page_say(page, " at the tail", " en la cola");
}

void dominoes_action_text(const struct page *page, const json_t *action) {
    if (page_has_type(action, "play"))
        add_play(page, action);
    else if (page_has_type(action, "draw"))
        page_say(page, "Draw a tile", "Robar ficha");
    else if (page_has_type(action, "deal"))
        page_say(page, "Deal the next round", "Repartir otra ronda");
    else
        page_say(page, "Pass", "Pasar");
}

static void add_round_end(const struct page *page, const json_t *result) {
    const json_t *winners = member_get(result, "winners");
    text_printf(page->out, "%s ", ending_of(page, result));
    page_add_names(page, winners);
    if (json_array_size(winners) > 1)
        page_say(page, " score %d.", " se anotan %d.", page_number(result, "points"));
    else if (json_array_size(winners) == 1)
        page_say(page, " scores %d.", " se anota %d.", page_number(result, "points"));
    else
        page_say(page, "A tie: nobody scores.", "Empate: nadie puntúa.");
}

void dominoes_event_text(const struct page *page, int seat, const json_t *event) {
    const char *name = page_name(page, seat);
    const json_t *tile = member_get(event, "tile");
    if (page_has_type(event, "played")) {
        page_say(page, "%s plays ", "%s pone el ", name);
        add_play(page, event);
        text_add(page->out, ".");
    } else if (page_has_type(event, "drew") && tile) {
        page_say(page, "%s draws ", "%s roba el ", name);
        add_tile(page, tile, false);
        text_add(page->out, ".");
    } else if (page_has_type(event, "drew")) {
        page_say(page, "%s draws a tile.", "%s roba una ficha.", name);
    } else if (page_has_type(event, "passed")) {
        page_say(page, "%s passes.", "%s pasa.", name);
    } else if (page_has_type(event, "dealt")) {
        page_say(page, "%s deals.", "%s reparte.", name);
    } else {
        add_round_end(page, event);
    }
}
