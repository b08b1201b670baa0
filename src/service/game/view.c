#include "service/game/view.h"

#include "base/clock.h"
#include "base/member.h"
#include "engine/match_json.h"
#include "service/game/history.h"
#include "service/game/snapshot.h"

/* A snapshot that a step of this process made is written from its struct. Any other is copied from
 * its row, without the rules. Either `made` and `clocks` are set, or `stored`. */
struct source {
    int seq;
    const struct match *made;
    const struct clocks *clocks;
    json_t *stored;
};

bool view_is_public(const struct game *game) {
    return !game->is_private && !game_has_secrets(game);
}

seat_set view_seats(struct view view) {
    return view.as_seat ? view.as_seat : game_seats_of(view.game, view.token);
}

/* Hands were face up in a final state, for every seat. */
static bool hides(struct view view, int seq) {
    const struct game *game = view.game;
    return game_has_secrets(game) ||
           (view.as_seat && seq < game->latest.seq && game_had_secrets(game));
}

static struct viewpoint viewpoint_on(struct view view, struct source source) {
    seat_set viewer = view_seats(view);
    if (source.made) return match_viewpoint(source.made, viewer);
    json_t *last = member_get(source.stored, "last"), *state = member_get(source.stored, "state");
    return (struct viewpoint){viewer, number_at_or(last, "seat", NOBODY),
                              number_at_or(source.stored, "turn", NOBODY),
                              member_text(state, "phase")};
}

static void write_made(struct json_writer *out, enum part part, const struct game *game,
                       struct source source) {
    if (part == PART_SNAPSHOT)
        snapshot_write(out, game, source.made, source.clocks, LEDGER_IN_FULL);
    if (part == PART_STEP) match_write_last(out, source.made);
    if (part == PART_OFFER) write_number_unless(out, "turn", source.made->turn, NOBODY);
    if (part == PART_OFFER || part == PART_ACTIONS) match_write_actions(out, source.made);
}

void view_copy_part(struct json_writer *out, enum part part, json_t *snapshot) {
    if (part == PART_SNAPSHOT) write_copied_members(out, snapshot);
    if (part == PART_STEP) write_copied_members(out, member_get(snapshot, "last"));
    if (part == PART_OFFER) write_copy(out, "turn", member_get(snapshot, "turn"));
    if (part == PART_OFFER || part == PART_ACTIONS)
        write_copy(out, "actions", member_get(snapshot, "actions"));
}

/* Every snapshot of a game with secrets passes through here, and is filtered nowhere else. */
static void add_members(struct view view, enum part part, struct source source,
                        struct json_writer *out) {
    struct sight sight;
    if (part == PART_OFFER) write_number(out, "seq", source.seq);
    if (hides(view, source.seq)) {
        sight = sight_of(view.game->latest.ruleset->secrets->permits, viewpoint_on(view, source),
                         part == PART_STEP ? "last" : "snapshot");
        out->filter = &sight.filter;
    }
    if (source.made)
        write_made(out, part, view.game, source);
    else
        view_copy_part(out, part, source.stored);
    out->filter = NULL;
    if (part == PART_STEP) write_number(out, "seq", source.seq);
}

static bool has_moved_deadline(const struct game *game) {
    return game_deadline(game) != game->clocks.deadline;
}

static json_t *with_real_deadline(const struct game *game) {
    struct text made = {0};
    char time[TIME_SIZE];
    if (!game->stored.size) snapshot_add_latest(&made, game, LEDGER_IN_FULL);
    json_t *snapshot = json_loads(made.size ? made.data : game->stored.data, 0, NULL);
    member_put(snapshot, "deadline", json_string(clock_format(game_deadline(game), time)));
    text_free(&made);
    return snapshot;
}

/* The caller releases its `stored`. */
static struct source latest_of(const struct game *game) {
    if (has_moved_deadline(game))
        return (struct source){game->latest.seq, .stored = with_real_deadline(game)};
    if (!game->stored.size)
        return (struct source){game->latest.seq, &game->latest, &game->clocks, .stored = NULL};
    return (struct source){game->latest.seq, .stored = json_loads(game->stored.data, 0, NULL)};
}

/* The game may have moved on since the reader's own commit. */
static bool may_show_own_row(struct view view) {
    const struct game *game = view.game;
    return view.row && view.made_count &&
           view.made[view.made_count - 1].match.seq == game->latest.seq &&
           !game_has_secrets(game) && !has_moved_deadline(game);
}

void view_add_latest(struct view view, enum part part, struct json_writer *out) {
    if (part == PART_SNAPSHOT && may_show_own_row(view)) {
        write_verbatim_members(out, view.row);
        return;
    }
    struct source latest = latest_of(view.game);
    add_members(view, part, latest, out);
    json_decref(latest.stored);
}

struct visit {
    struct view view;
    enum part part;
    view_visitor *visitor;
    void *context;
    struct text json;
};

static void show(struct visit *visit, struct source source) {
    struct json_writer out = {.out = &visit->json};
    visit->json.size = 0;
    write_object(&out, NULL);
    add_members(visit->view, visit->part, source, &out);
    write_end(&out);
    visit->visitor(visit->context, source.seq, visit->json.data);
}

static void show_parsed(void *visit, int seq, const char *action, json_t *snapshot) {
    (void)action;
    show(visit, (struct source){seq, .stored = snapshot});
}

static void show_row(void *context, int seq, const char *action, const char *row) {
    (void)action;
    const struct visit *visit = context;
    visit->visitor(visit->context, seq, row);
}

static bool is_shown_as_stored(const struct visit *visit) {
    return visit->part == PART_SNAPSHOT && !hides(visit->view, 0);
}

/* A row can be sent unparsed only if it is sure to be the whole snapshot. */
static bool show_history(struct visit *visit, int first, int last, struct error *error) {
    const struct game *game = visit->view.game;
    if (is_shown_as_stored(visit) && !game->latest.ruleset->storage->ledger.member)
        return store_read_states(game->number, first, last, show_row, visit, error);
    return history_read(game, first, last, show_parsed, visit, error);
}

static void show_latest(struct visit *visit) {
    const struct game *game = visit->view.game;
    if (game->stored.size && is_shown_as_stored(visit) && !has_moved_deadline(game)) {
        show_row(visit, game->latest.seq, NULL, game->stored.data);
        return;
    }
    struct source latest = latest_of(game);
    show(visit, latest);
    json_decref(latest.stored);
}

bool view_each(struct view view, enum part part, int first, int last, view_visitor *visitor,
               void *context, struct error *error) {
    struct visit visit = {view, part, visitor, context, .json = {0}};
    int latest = view.game->latest.seq, last_old = last < latest ? last : latest - 1;
    for (int i = 0; i < view.made_count && first <= last_old; i++)
        if (view.made[i].match.seq == first)
            show(&visit, (struct source){first++, &view.made[i].match, &view.made[i].clocks,
                                         .stored = NULL});
    bool is_read = first > last_old || show_history(&visit, first, last_old, error);
    if (is_read && first <= latest && latest <= last) show_latest(&visit);
    text_free(&visit.json);
    return is_read;
}

struct destination {
    struct json_writer *out;
    const char *name;
};

static void write_shown(void *context, int seq, const char *json) {
    (void)seq;
    const struct destination *to = context;
    write_verbatim(to->out, to->name, json);
}

void view_write_latest(struct view view, const char *name, struct json_writer *out) {
    struct visit visit = {view, PART_SNAPSHOT, write_shown, &(struct destination){out, name},
                          .json = {0}};
    if (view.game->latest.status == STATUS_WAITING)
        write_null(out, name);
    else
        show_latest(&visit);
    text_free(&visit.json);
}
