/* What the rules of parchís ask of the player on turn, as plain text. */
#include "words/parchis/text.h"

#include "base/member.h"
#include "engine/parchis/rules.h"

#include <string.h>

static bool has_two_dice(const struct page *page) {
    return member_get(page->state, "counts");
}

static void add_pairs(const struct page *page) {
    const char *colors[SEATS_MAX];
    for (int seat = 0; seat < SEATS_MAX; seat++) colors[seat] = race_seat_title(page, seat);
    if (member_set_has(member_get(page->snapshot, "for_partner"), page->turn))
        page_say(page, "%s has finished, and moves for %s.", "%s ha terminado, y mueve por %s.",
                 colors[page->turn], colors[(page->turn + 2) % SEATS_MAX]);
    else
        page_say(page, "%s and %s play against %s and %s.", "%s y %s juegan contra %s y %s.",
                 colors[0], colors[2], colors[1], colors[3]);
}

static bool must_enter(const struct page *page) {
    const json_t *action = json_array_get(member_get(page->snapshot, "actions"), 0);
    return strcmp(page_string(action, "from"), "home") == 0;
}

static void add_counts(const struct page *page, const struct race_look *look) {
    const json_t *faces = member_get(page->state, "counts");
    int count = page_number(page->state, "count"), first = page_item(faces, 0);
    race_add_free_six(page, count);
    if (count == CAPTURE_BONUS) page_say(page, "A capture earns 20. ", "Por comer se cuentan 20. ");
    if (count == GOAL_BONUS)
        page_say(page, "Reaching the goal earns 10. ", "Por llegar a la meta se cuentan 10. ");
    if (json_array_size(faces) == 2) {
        page_say(page, "Move %d and %d, one at a time", "Hay que mover %d y %d, de uno en uno",
                 first, page_item(faces, 1));
        race_add_barred(page, look);
    } else {
        race_add_count_due(page, look, count ? count : first);
    }
    if (count && first) page_say(page, " Then comes the %d.", " Después queda el %d.", first);
}

static void add_warning(const struct page *page) {
    if (has_two_dice(page))
        page_say(page, "Rolling doubles again would end", "Sacar dobles otra vez acaba");
    else
        page_say(page, "A third 6 would end", "Un tercer 6 acaba");
    page_say(page, " the turn, and may send the last piece moved home.",
             " el turno, y puede mandar a casa la última ficha movida.");
}

static void add_advice(const struct page *page, const struct race_look *look) {
    bool is_moving = strcmp(page_string(page->state, "phase"), "move") == 0;
    bool is_at_risk = page_number(page->state, "sixes") == 2;
    if (json_is_true(member_get(page->options, "pairs")) && page->turn != NOBODY) {
        add_pairs(page);
        if (is_moving || is_at_risk) text_add(page->out, " ");
    }
    if (must_enter(page) && has_two_dice(page))
        page_say(page, "A 5, a 4-1 or a 3-2 must bring a piece out of home.",
                 "Con un 5, un 4-1 o un 3-2 hay que sacar una ficha de casa.");
    else if (must_enter(page))
        page_say(page, "A 5 must bring a piece out of home.",
                 "Con un 5 hay que sacar una ficha de casa.");
    else if (is_moving)
        add_counts(page, look);
    else if (is_at_risk)
        add_warning(page);
}

static const struct race_look look = {&parchis_board, parchis_add_picture, add_advice,
                                      "cannot join the two pieces on",
                                      "no cabe con las dos fichas de"};

static void add_state(const struct page *page) {
    race_state_text(page, &look);
}

static void add_event(const struct page *page, int seat, const json_t *event) {
    race_event_text(page, &look, seat, event);
}

const struct wording parchis_wording = {"parchis", race_seat_title, add_state,
                                        .action = race_action_text, .event = add_event};
