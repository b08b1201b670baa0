/* Dominoes in sentences: what may be done and why, and what was. */
#include "words/dominoes/text.h"

#include "base/member.h"
#include "engine/dominoes/tiles.h"

#include <string.h>

static void add_tile_drawn(const struct page *page) {
    const json_t *hand = json_array_get(member_get(page->state, "hands"), (size_t)page->turn);
    if (!json_array_size(hand) || !json_is_true(member_get(page->state, "has_drawn"))) return;
    page_say(page, " The new tile is ", " La ficha nueva es el ");
    dominoes_add_tile(page, json_array_get(hand, json_array_size(hand) - 1));
    text_add(page->out, ".");
}

static void add_suit(const struct page *page, int suit) {
    text_printf(page->out, "%s %d", PHRASE(page->language, suit_article(suit), "un"), suit);
}

/* Worked out from the actions, so only a reader who may see the hand is told. */
static void add_why_no_play(const struct page *page) {
    const json_t *action = json_array_get(member_get(page->snapshot, "actions"), 0);
    const json_t *ends = member_get(page->state, "ends");
    if (!page_has_type(action, "draw") && !page_has_type(action, "pass")) return;
    page_say(page, " No tile in hand has ", " Ninguna ficha suya tiene ");
    add_suit(page, page_item(ends, 0));
    if (page_item(ends, 1) != page_item(ends, 0)) {
        page_say(page, " or ", " ni ");
        add_suit(page, page_item(ends, 1));
    }
    if (page_has_type(action, "draw"))
        page_say(page, ", so one must be drawn.", ", así que debe robar.");
    else if (member_get(page->state, "stock_count"))
        page_say(page, " and the stock is empty, so the turn must pass.",
                 " y el pozo está vacío, así que debe pasar.");
    else
        page_say(page, ", so the turn must pass.", ", así que debe pasar.");
}

static void add_standing(const struct page *page) {
    add_tile_drawn(page);
    add_why_no_play(page);
}

/* Actions and events describe a play with the same members. */
static void add_play(const struct page *page, const json_t *play) {
    const char *end = page_string(play, "end");
    dominoes_add_tile(page, member_get(play, "tile"));
    if (strcmp(end, "head") == 0) page_say(page, " at the head", " en la cabeza");
    if (strcmp(end, "tail") == 0) page_say(page, " at the tail", " en la cola");
}

static void add_action(const struct page *page, const json_t *action) {
    if (page_has_type(action, "play"))
        add_play(page, action);
    else if (page_has_type(action, "draw"))
        page_say(page, "Draw a tile", "Robar ficha");
    else if (page_has_type(action, "deal"))
        page_say(page, "Deal the next round", "Repartir otra ronda");
    else
        page_say(page, "Pass", "Pasar");
}

static int count_sides(const struct page *page) {
    bool has_pairs = strcmp(page_string(page->options, "variant"), "partners") == 0;
    return has_pairs ? 2 : dominoes_seats_shown(page);
}

static int pips_of_side(const struct page *page, const json_t *pips, int side) {
    int sum = 0;
    for (int seat = side; seat < dominoes_seats_shown(page); seat += count_sides(page))
        sum += page_item(pips, (size_t)seat);
    return sum;
}

/* "P1 0, P2 7", or for pairs "P1 0 + P3 5 = 5, P2 12 + P4 9 = 21". */
static void add_pips(const struct page *page, const json_t *pips) {
    int seats = dominoes_seats_shown(page), sides = count_sides(page);
    page_say(page, " Pips left:", " Puntos en la mano:");
    for (int side = 0; side < sides; side++) {
        for (int seat = side; seat < seats; seat += sides)
            text_printf(page->out, "%s %s %d", seat == side ? "" : " +",
                        dominoes_seat_mark(page, seat), page_item(pips, (size_t)seat));
        if (sides < seats) text_printf(page->out, " = %d", pips_of_side(page, pips, side));
        text_add(page->out, side < sides - 1 ? "," : ".");
    }
}

static void add_reckoning(const struct page *page, const json_t *result) {
    const json_t *winners = member_get(result, "winners"), *pips = member_get(result, "pips");
    const char *counted = page_string(result, "counted");
    int own = 0, rivals = 0;
    for (int seat = 0; seat < dominoes_seats_shown(page); seat++)
        *(member_set_has(winners, seat) ? &own : &rivals) += page_item(pips, (size_t)seat);
    if (!own || strcmp(counted, "losers") == 0)
        page_say(page, ", the pips of the losing hands", ", los puntos de las manos rivales");
    else if (strcmp(counted, "all") == 0)
        page_say(page, ", the pips of all the hands (%d + %d)",
                 ", los puntos de todas las manos (%d + %d)", rivals, own);
    else
        page_say(page, ", the pips of the losing hands less the winner's (%d - %d)",
                 ", los puntos de las manos rivales menos los suyos (%d - %d)", rivals, own);
}

static void add_closer(const struct page *page, const json_t *compared, const json_t *pips) {
    int closer = page_item(compared, 0), next = page_item(compared, 1);
    page_say(page, " %s closed with %d, and the next, %s, has %d.",
             " Cerró %s con %d, y el siguiente, %s, tiene %d.", dominoes_seat_mark(page, closer),
             page_item(pips, (size_t)closer), dominoes_seat_mark(page, next),
             page_item(pips, (size_t)next));
    if (page_item(pips, (size_t)closer) == page_item(pips, (size_t)next))
        page_say(page, " A tie goes to the closer.", " En un empate gana quien cierra.");
    else
        page_say(page, " The lighter wins for its pair.", " Gana la pareja del que tiene menos.");
}

static void add_block_rule(const struct page *page, const json_t *result, bool is_won) {
    const json_t *compared = member_get(result, "compared"), *pips = member_get(result, "pips");
    const char *rule = page_string(result, "decided_by");
    if (strcmp(rule, "closer") == 0)
        add_closer(page, compared, pips);
    else if (strcmp(rule, "player") == 0 && is_won)
        page_say(page, " The lightest hand, with %d, wins for its pair.",
                 " Gana la pareja de quien tiene menos, con %d.",
                 page_item(pips, (size_t)page_item(compared, 0)));
    else if (strcmp(rule, "player") == 0)
        page_say(page, " Each pair has a lightest hand.",
                 " Las dos parejas tienen la mano más baja.");
    else if (is_won)
        page_say(page, " The fewest pips win.", " Gana quien tiene menos.");
}

static void add_bonuses(const struct page *page, const json_t *bonuses) {
    for (int pair = 0; pair < 2; pair++)
        if (page_item(bonuses, (size_t)pair))
            page_say(page, " %s and %s add %d in bonuses.", " %s y %s suman %d de premio.",
                     dominoes_seat_mark(page, pair), dominoes_seat_mark(page, pair + 2),
                     page_item(bonuses, (size_t)pair));
}

static void add_points(const struct page *page, const json_t *result) {
    const json_t *winners = member_get(result, "winners");
    text_add(page->out, " ");
    page_add_names(page, winners);
    if (json_array_size(winners) > 1)
        page_say(page, " score %d", " se anotan %d", page_number(result, "points"));
    else
        page_say(page, " scores %d", " se anota %d", page_number(result, "points"));
    if (member_get(result, "counted")) add_reckoning(page, result);
    text_add(page->out, ".");
}

/* An older state has fewer of these members, and is told without them. */
static void add_round_end(const struct page *page, const json_t *result) {
    const json_t *pips = member_get(result, "pips");
    bool is_won = json_array_size(member_get(result, "winners"));
    text_add(page->out, dominoes_ending_text(page, result));
    if (pips) add_pips(page, pips);
    if (member_get(result, "decided_by")) add_block_rule(page, result, is_won);
    if (is_won)
        add_points(page, result);
    else
        page_say(page, " A tie: nobody scores.", " Empate: nadie puntúa.");
    add_bonuses(page, member_get(result, "bonuses"));
}

static void add_earned(const struct page *page, const char *name, const json_t *event) {
    if (strcmp(page_string(event, "kind"), "capicua") == 0)
        page_say(page, "Capicúa!", "¡Capicúa!");
    else
        page_say(page, "Pass bonus!", "¡Premio por pase!");
    page_say(page, " %s earns %d for the pair.", " %s gana %d para su pareja.", name,
             page_number(event, "points"));
}

static void add_event(const struct page *page, int seat, const json_t *event) {
    const char *name = page_name(page, seat);
    const json_t *tile = member_get(event, "tile");
    if (page_has_type(event, "played")) {
        page_say(page, "%s plays ", "%s pone el ", name);
        add_play(page, event);
        text_add(page->out, ".");
    } else if (page_has_type(event, "drew") && tile) {
        page_say(page, "%s draws ", "%s roba el ", name);
        dominoes_add_tile(page, tile);
        text_add(page->out, ".");
    } else if (page_has_type(event, "drew")) {
        page_say(page, "%s draws a tile.", "%s roba una ficha.", name);
    } else if (page_has_type(event, "passed")) {
        page_say(page, "%s passes.", "%s pasa.", name);
    } else if (page_has_type(event, "dealt")) {
        page_say(page, "%s deals.", "%s reparte.", name);
    } else if (page_has_type(event, "earned")) {
        add_earned(page, name, event);
    } else {
        add_round_end(page, event);
    }
}

const struct wording dominoes_wording = {"dominoes",   dominoes_seat_title, dominoes_state_text,
                                         add_standing, add_action,          add_event};
