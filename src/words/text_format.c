#include "words/text_format.h"

#include "base/member.h"
#include "base/memory.h"
#include "base/name_mark.h"
#include "engine/match.h"
#include "words/dominoes/text.h"
#include "words/ludo/text.h"
#include "words/parchis/text.h"

#include <stdlib.h>
#include <string.h>

/* Every ruleset has one. */
static const struct wording *wording_of(const char *ruleset) {
    static const struct wording *const wordings[] = {&parchis_wording, &ludo_wording,
                                                     &dominoes_wording};
    for (size_t i = 0; i < COUNT_OF(wordings); i++)
        if (strcmp(wordings[i]->ruleset, ruleset) == 0) return wordings[i];
    abort();
}

/* The event "game-ended" of that step, or NULL if the game went on. */
static const json_t *ending_in(const json_t *step) {
    const json_t *events = member_get(step, "events");
    const json_t *last = json_array_get(events, json_array_size(events) - 1);
    return page_has_type(last, "game-ended") ? last : NULL;
}

static void add_resignation(const struct page *page, const json_t *step) {
    const char *name = page_name(page, page_number(step, "seat"));
    if (strcmp(page_string(step, "by"), actor_names[BY_WITHDRAWAL]) == 0)
        page_say(page, "%s is withdrawn from the contest.", "%s causa baja en el campeonato.",
                 name);
    else
        page_say(page, "%s resigns.", "%s abandona.", name);
    if (!ending_in(step))
        page_say(page, " A CPU plays on in that seat, which can no longer win.",
                 " Una CPU sigue en su lugar, pero ya no puede ganar.");
}

/* Says who chose a move, if it was not the person in that seat. */
static void add_stand_in(const struct page *page, const json_t *step) {
    const char *by = page_string(step, "by");
    bool is_cpu_seat = page->seats[(unsigned)page_number(step, "seat") % SEATS_MAX].is_cpu;
    if (strcmp(by, actor_names[BY_CLOCK]) == 0)
        page_say(page, "Time ran out. ", "Se acabó el tiempo. ");
    if (strcmp(by, actor_names[BY_CPU]) == 0 && !is_cpu_seat) text_add(page->out, CPU_MARK " ");
}

static void add_event(const struct page *page, const json_t *step, const json_t *event) {
    if (page_has_type(event, "resigned"))
        add_resignation(page, step);
    else if (page_has_type(event, "game-ended"))
        page_say(page, "The game is over.", "Fin de la partida.");
    else
        page->wording->event(page, page_number(step, "seat"), event);
}

static void add_step(struct page page, const json_t *step) {
    page.events = member_get(step, "events");
    add_stand_in(&page, step);
    for (size_t i = 0; i < json_array_size(page.events); i++) {
        size_t before = page.out->size;
        if (i) text_add(page.out, " ");
        add_event(&page, step, json_array_get(page.events, i));
        bool is_silent = i && page.out->size == before + 1;
        if (is_silent) text_end_at(page.out, page.out->data + before);
    }
}

/* On a compact page, one seat's steps share a line for as long as they fit. */
static void add_steps(const struct page *page, const json_t *steps) {
    struct text *out = page->out;
    size_t line = 0;
    int previous = NOBODY;
    for (size_t i = 0; i < json_array_size(steps); i++) {
        int seat = page_number(json_array_get(steps, i), "seat");
        text_add(out, "\n");
        size_t start = out->size;
        add_step(*page, json_array_get(steps, i));
        if (page->is_compact && seat == previous && columns_of(out->data + line) < LINE_COLUMNS)
            out->data[start - 1] = ' ';
        else
            line = start;
        previous = seat;
    }
    if (json_array_size(steps)) text_add(out, "\n");
}

static void add_no_winner(const struct page *page, const json_t *ending) {
    if (strcmp(page_string(ending, "by"), "length") == 0)
        page_say(page, "The game is a draw. It reached the limit of %d moves.",
                 "La partida acaba en empate. Ha llegado al límite de %d jugadas.",
                 page_number(page->snapshot, "seq"));
    else if (strcmp(page_string(ending, "why"), "tied") == 0)
        page_say(page, "The game is a draw. First place is shared.",
                 "La partida acaba en empate. El primer puesto es compartido.");
    else
        page_say(page, "Nobody wins.", "Nadie gana.");
}

static void add_no_shows(const struct page *page, const json_t *absent) {
    page_say(page, "Nobody wins. Did not show up: ", "Nadie gana. Sin presentarse: ");
    page_add_names(page, absent);
    text_add(page->out, ".");
}

static void add_standing(const struct page *page) {
    const json_t *winners = member_get(page->snapshot, "winners");
    const json_t *absent = member_get(page->snapshot, "absent");
    const json_t *ending = ending_in(member_get(page->snapshot, "last"));
    const json_t *forfeited = member_get(ending, "forfeited");
    page_add_names(page, winners);
    if (page->turn != NOBODY) {
        page_add_turn(page);
        if (page->wording->standing) page->wording->standing(page);
    } else if (json_array_size(winners) > 1) {
        page_say(page, " win.", " ganan.");
    } else if (json_array_size(winners) == 1) {
        page_say(page, " wins.", " gana.");
    } else if (json_array_size(absent)) {
        add_no_shows(page, absent);
    } else {
        add_no_winner(page, ending);
    }
    if (forfeited)
        page_say(page, " %s came first, but had resigned.",
                 " %s quedó primero, pero había abandonado.",
                 page_name(page, page_item(forfeited, 0)));
    text_add(page->out, "\n");
}

static void add_actions(const struct page *page, const json_t *actions) {
    for (size_t i = 0; i < json_array_size(actions); i++) {
        const json_t *action = json_array_get(actions, i);
        text_printf(page->out, "  %zu. %s  ", i + 1, page_string(action, "id"));
        page->wording->action(page, action);
        text_add(page->out, "\n");
    }
}

void text_format_add(struct page page, const char *ruleset, int seats, const json_t *steps) {
    page.wording = wording_of(ruleset);
    page.state = member_get(page.snapshot, "state");
    page.turn = member_get(page.snapshot, "turn") ? page_number(page.snapshot, "turn") : NOBODY;
    for (int seat = 0; seat < seats; seat++)
        page.seats[seat].has_resigned = member_set_has(member_get(page.snapshot, "resigned"), seat);
    page_label_seats(&page, seats);
    page.wording->state(&page);
    add_steps(&page, steps);
    text_add(page.out, "\n");
    add_standing(&page);
    add_actions(&page, member_get(page.snapshot, "actions"));
    page_free(&page);
}
