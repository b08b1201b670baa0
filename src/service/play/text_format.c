#include "service/play/text_format.h"

#include "base/member.h"
#include "games/page.h"

#include <string.h>

/* An array of what a JSON reply would show of these states. NULL on failure. */
static json_t *read_shown(struct view view, enum part part, int first, int last,
                          struct error *error) {
    struct text shown = {0};
    struct json_writer out = {.out = &shown};
    write_array(&out, NULL);
    bool is_read = view_write(view, part, first, last, &out, error);
    write_end(&out);
    json_t *list = is_read ? json_loads(shown.data, 0, NULL) : NULL;
    if (is_read && !list)
        error_set(error, ERROR_UNAVAILABLE, "A stored state is damaged. Run `tapete verify`.");
    text_free(&shown);
    return list;
}

/* Only the lines of actions start with spaces, so a clean name cannot pass for one. */
static void seat_players(struct page *page, const struct game *game, const json_t *resigned) {
    for (int seat = 0; seat < game->seat_count; seat++) {
        const char *name = game->seats[seat].name;
        page->seats[seat].name = *name ? name : NULL;
        page->seats[seat].is_cpu = game->seats[seat].kind == SEAT_CPU;
        page->seats[seat].has_resigned = member_set_has(resigned, seat);
    }
    page_label_seats(page, game->seat_count);
}

/* What ended the game in that step, or "" if it went on. */
static const char *ending_in(const json_t *step) {
    const json_t *events = member_get(step, "events");
    const json_t *last = json_array_get(events, json_array_size(events) - 1);
    return page_has_type(last, "game-ended") ? page_string(last, "by") : "";
}

static void add_resignation(const struct page *page, const json_t *step) {
    const char *name = page_name(page, page_number(step, "seat"));
    if (strcmp(page_string(step, "by"), actor_names[BY_WITHDRAWAL]) == 0)
        page_say(page, "%s is withdrawn from the contest.", "%s causa baja en el campeonato.",
                 name);
    else
        page_say(page, "%s resigns.", "%s abandona.", name);
    if (!*ending_in(step))
        page_say(page, " A CPU plays on in that seat, which can no longer win.",
                 " Una CPU sigue en su lugar, pero ya no puede ganar.");
}

/* Says who chose a move, if it was not the person in that seat. */
static void add_stand_in(const struct page *page, const json_t *step) {
    const char *by = page_string(step, "by");
    bool is_cpu_seat = page->seats[(unsigned)page_number(step, "seat") % SEATS_MAX].is_cpu;
    if (strcmp(by, actor_names[BY_CLOCK]) == 0)
        page_say(page, "Time ran out. ", "Se acabó el tiempo. ");
    if (strcmp(by, actor_names[BY_CPU]) == 0 && !is_cpu_seat) text_add(page->out, "(CPU) ");
}

static void add_event(const struct page *page, const struct ruleset *ruleset, const json_t *step,
                      const json_t *event) {
    if (page_has_type(event, "resigned"))
        add_resignation(page, step);
    else if (page_has_type(event, "game-ended"))
        page_say(page, "The game is over.", "Fin de la partida.");
    else
        ruleset->event_text(page, page_number(step, "seat"), event);
}

static void add_step(struct page page, const struct ruleset *ruleset, const json_t *step) {
    page.events = member_get(step, "events");
    add_stand_in(&page, step);
    for (size_t i = 0; i < json_array_size(page.events); i++) {
        size_t before = page.out->size;
        if (i) text_add(page.out, " ");
        add_event(&page, ruleset, step, json_array_get(page.events, i));
        bool is_silent = i && page.out->size == before + 1;
        if (is_silent) text_end_at(page.out, page.out->data + before);
    }
}

/* On a compact page, one seat's steps share a line for as long as they fit. */
static void add_steps(const struct page *page, const struct ruleset *ruleset, const json_t *steps) {
    struct text *out = page->out;
    size_t line = 0;
    int previous = NOBODY;
    for (size_t i = 0; i < json_array_size(steps); i++) {
        int seat = page_number(json_array_get(steps, i), "seat");
        text_add(out, "\n");
        size_t start = out->size;
        add_step(*page, ruleset, json_array_get(steps, i));
        if (page->is_compact && seat == previous && columns_of(out->data + line) < LINE_COLUMNS)
            out->data[start - 1] = ' ';
        else
            line = start;
        previous = seat;
    }
    if (json_array_size(steps)) text_add(out, "\n");
}

static void add_tie(const struct page *page, const struct ruleset *ruleset) {
    page_say(page, "The game is a draw.", "La partida acaba en empate.");
    if (strcmp(ending_in(member_get(page->snapshot, "last")), "length") == 0)
        page_say(page, " It reached the limit of %d moves.", " Ha llegado al límite de %d jugadas.",
                 page_number(page->snapshot, "seq"));
    else
        ruleset->standing_text(page);
}

static void add_no_shows(const struct page *page, const json_t *absent) {
    page_say(page, "Nobody wins. Did not show up: ", "Nadie gana. Sin presentarse: ");
    page_add_names(page, absent);
    text_add(page->out, ".");
}

static void add_standing(const struct page *page, const struct ruleset *ruleset) {
    const json_t *winners = member_get(page->snapshot, "winners");
    const json_t *absent = member_get(page->snapshot, "absent");
    page_add_names(page, winners);
    if (page->turn != NOBODY) {
        page_add_turn(page);
        ruleset->standing_text(page);
    } else if (json_array_size(winners) > 1) {
        page_say(page, " win.", " ganan.");
    } else if (json_array_size(winners) == 1) {
        page_say(page, " wins.", " gana.");
    } else if (json_array_size(absent)) {
        add_no_shows(page, absent);
    } else {
        add_tie(page, ruleset);
    }
    text_add(page->out, "\n");
}

static void add_actions(const struct page *page, const struct ruleset *ruleset,
                        const json_t *actions) {
    for (size_t i = 0; i < json_array_size(actions); i++) {
        const json_t *action = json_array_get(actions, i);
        text_printf(page->out, "  %zu. %s  ", i + 1, page_string(action, "id"));
        ruleset->action_text(page, action);
        text_add(page->out, "\n");
    }
}

static void write_page(const struct game *game, struct text *out, struct text_format format,
                       const json_t *snapshot, const json_t *steps) {
    const struct ruleset *ruleset = game->ruleset;
    json_t *options = game_options_json(game);
    struct page page = {
        .out = out,
        .language = format.language,
        .is_compact = format.is_compact,
        .options = options,
        .snapshot = snapshot,
        .state = member_get(snapshot, "state"),
        .turn = member_get(snapshot, "turn") ? page_number(snapshot, "turn") : NOBODY,
        .seat_title = ruleset->seat_title,
    };
    seat_players(&page, game, member_get(snapshot, "resigned"));
    ruleset->state_text(&page);
    add_steps(&page, ruleset, steps);
    text_add(out, "\n");
    add_standing(&page, ruleset);
    add_actions(&page, ruleset, member_get(snapshot, "actions"));
    page_free(&page);
    json_decref(options);
}

bool text_format_write(struct view view, int seq, struct text_format format, struct text *out,
                       struct error *error) {
    int first = format.steps < seq ? seq - format.steps + 1 : 1;
    json_t *shown = read_shown(view, PART_SNAPSHOT, seq, seq, error);
    json_t *told = shown ? read_shown(view, PART_STEP, first, seq, error) : NULL;
    bool is_read = told;
    if (is_read) write_page(view.game, out, format, json_array_get(shown, 0), told);
    json_decref(shown);
    json_decref(told);
    return is_read;
}
