#include "service/play/worded.h"

#include "service/game/seat_names.h"
#include "words/sentences.h"

struct wording_run {
    struct page page;
    enum part part;
    view_visitor *visitor;
    void *context;
    bool is_damaged;
};

static void show_part(struct wording_run *run, int seq, json_t *snapshot) {
    struct text json = {0};
    struct json_writer out = {.out = &json};
    write_object(&out, NULL);
    if (run->part == PART_STEP || run->part == PART_OFFER) write_number(&out, "seq", seq);
    view_copy_part(&out, run->part, snapshot);
    write_end(&out);
    run->visitor(run->context, seq, json.data);
    text_free(&json);
}

/* A step's sentences need the rest of its snapshot, such as where the pieces stand. */
static void word(void *context, int seq, const char *json) {
    struct wording_run *run = context;
    json_t *snapshot = json_loads(json, 0, NULL);
    run->is_damaged |= !json_is_object(snapshot);
    if (!run->is_damaged) {
        if (run->part == PART_SNAPSHOT) sentences_add_all(&run->page, snapshot);
        if (run->part == PART_STEP) sentences_add_step(&run->page, snapshot);
        if (run->part == PART_OFFER) sentences_add_actions(&run->page, snapshot);
        show_part(run, seq, snapshot);
    }
    json_decref(snapshot);
}

static struct page page_for(struct view view, struct style style, const json_t *options,
                            const struct seat_name names[]) {
    const struct game *game = view.game;
    struct page page = {{style.catalogue, game->latest.ruleset->name, options},
                        style.size,
                        style.leaves_names_blank,
                        view_seats(view),
                        .seat_count = game->seat_count};
    for (int seat = 0; seat < game->seat_count; seat++)
        page.seats[seat] =
            (struct page_seat){text_or_null(names[seat].name), names[seat].is_registered,
                               .is_cpu = game->seats[seat].kind == SEAT_CPU};
    return page;
}

bool worded_each(struct view view, struct style style, enum part part, int first, int last,
                 view_visitor *visitor, void *context, struct error *error) {
    if (!style.catalogue) return view_each(view, part, first, last, visitor, context, error);
    struct seat_name names[SEATS_MAX];
    if (!seat_names_look_up(view.game, view.freshness, names, error)) return false;
    json_t *options = game_options_json(view.game);
    struct wording_run run = {page_for(view, style, options, names), part, visitor,
                              .context = context};
    bool is_read = view_each(view, PART_SNAPSHOT, first, last, word, &run, error);
    sentences_free(&run.page);
    json_decref(options);
    return is_read && (!run.is_damaged || fail(error, ERROR_UNAVAILABLE,
                                               "A stored state is damaged. Run `tapete verify`."));
}

static void write_item(void *out, int seq, const char *json) {
    (void)seq;
    write_verbatim(out, NULL, json);
}

bool worded_write(struct view view, struct style style, enum part part, int first, int last,
                  struct json_writer *out, struct error *error) {
    return worded_each(view, style, part, first, last, write_item, out, error);
}

static void append_parsed(void *list, int seq, const char *json) {
    (void)seq;
    json_array_append_new(list, json_loads(json, 0, NULL));
}

json_t *worded_with_steps(struct view view, struct style style, int first, int seq,
                          struct error *error) {
    json_t *shown = json_array(), *steps = json_array(), *snapshot = NULL;
    if (worded_each(view, style, PART_SNAPSHOT, seq, seq, append_parsed, shown, error) &&
        worded_each(view, style, PART_STEP, first, seq, append_parsed, steps, error)) {
        snapshot = json_incref(json_array_get(shown, 0));
        json_object_set(snapshot, "steps", steps);
        if (!snapshot)
            error_set(error, ERROR_UNAVAILABLE, "A stored state is damaged. Run `tapete verify`.");
    }
    json_decref(shown);
    json_decref(steps);
    return snapshot;
}
