#include "service/play/text_format.h"

#include "service/game/seat_names.h"
#include "words/text_format.h"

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
static void write_page(const struct game *game, const struct seat_name names[], struct text *out,
                       struct text_format format, const json_t *snapshot, const json_t *steps) {
    json_t *options = game_options_json(game);
    struct page page = {.out = out,
                        .language = format.language,
                        .is_compact = format.is_compact,
                        .options = options,
                        .snapshot = snapshot};
    for (int seat = 0; seat < game->seat_count; seat++) {
        page.seats[seat].name = text_or_null(names[seat].name);
        page.seats[seat].is_registered = names[seat].is_registered;
        page.seats[seat].is_cpu = game->seats[seat].kind == SEAT_CPU;
    }
    text_format_add(page, game->latest.ruleset->name, game->seat_count, steps);
    json_decref(options);
}

bool text_format_write(struct view view, int seq, struct text_format format, struct text *out,
                       struct error *error) {
    int first = format.steps < seq ? seq - format.steps + 1 : 1;
    struct seat_name names[SEATS_MAX];
    if (!seat_names_look_up(view.game, view.freshness, names, error)) return false;
    json_t *shown = read_shown(view, PART_SNAPSHOT, seq, seq, error);
    json_t *told = shown ? read_shown(view, PART_STEP, first, seq, error) : NULL;
    bool is_read = told;
    if (is_read) write_page(view.game, names, out, format, json_array_get(shown, 0), told);
    json_decref(shown);
    json_decref(told);
    return is_read;
}
