#include "service/game/view.h"

#include "base/clock.h"
#include "base/member.h"
#include "service/game/history.h"
#include "service/game/setup.h"
#include "service/game/snapshot.h"

bool view_is_public(const struct game *game) {
    return !game->is_private && !game_has_secrets(game);
}

struct visit {
    struct view view;
    view_visitor *visitor;
};

static bool holds(seat_set viewer, const json_t *seat) {
    return json_is_integer(seat) && viewer & SEAT((size_t)json_integer_value(seat) % SEATS_MAX);
}

static json_t *hide(const struct ruleset *ruleset, seat_set viewer, const char *text) {
    json_t *snapshot = json_loads(text, 0, NULL), *last = member_get(snapshot, "last");
    ruleset->hide(member_get(snapshot, "state"), member_get(last, "events"),
                  holds(viewer, member_get(last, "seat")), viewer);
    if (!holds(viewer, member_get(snapshot, "turn")))
        json_array_clear(member_get(snapshot, "actions"));
    return snapshot ? snapshot : json_object();
}

/* Every snapshot in a reply passes through here, and is filtered nowhere else. */
static void show(void *context, int seq, const char *action, const char *snapshot) {
    (void)action;
    const struct visit *visit = context;
    const struct game *game = visit->view.game;
    struct text seen = {0};
    if (game_has_secrets(game))
        text_add_json(&seen, hide(game->ruleset, game_seats_of(game, visit->view.token), snapshot));
    visit->visitor(visit->view, seq, seen.size ? seen.data : snapshot);
    text_free(&seen);
}

void view_latest(struct view view, view_visitor *visit) {
    show(&(struct visit){view, visit}, view.game->seq, NULL, view.game->snapshot.data);
}

bool view_each(struct view view, int first, int last, view_visitor *visit, struct error *error) {
    int latest = view.game->seq;
    int last_stored = last < latest ? last : latest - 1; /* the latest is already at hand */
    if (first <= last_stored &&
        !history_read(view.game, first, last_stored, show, &(struct visit){view, visit}, error))
        return false;
    if (first <= latest && latest <= last) view_latest(view, visit);
    return true;
}

void view_snapshot(struct view view, int seq, const char *snapshot) {
    (void)seq;
    text_add(view.out, snapshot);
}

void view_item(struct view view, int seq, const char *snapshot) {
    text_next_item(view.out);
    view_snapshot(view, seq, snapshot);
}

void view_actions(struct view view, int seq, const char *snapshot) {
    text_add_json(view.out, json_pack("{s:i}", "seq", seq));
    text_reopen_object(view.out, "turn");
    snapshot_cut_turn(snapshot, view.out);
    text_add(view.out, ",\"actions\":");
    snapshot_cut_actions(snapshot, view.out);
    text_add(view.out, "}");
}

void view_step(struct view view, int seq, const char *snapshot) {
    text_next_item(view.out);
    snapshot_cut_last(snapshot, view.out);
    text_reopen_object(view.out, "seq");
    text_printf(view.out, "%d}", seq);
}

json_t *view_seats(const struct game *game) {
    json_t *list = json_array();
    for (const struct seat *seat = game->seats; seat < game->seats + game->seat_count; seat++) {
        json_t *item = setup_seat_json(seat);
        if (seat->kind == SEAT_OPEN) member_put(item, "joined", json_boolean(*seat->holder));
        json_array_append_new(list, item);
    }
    return list;
}

static json_t *game_json(const struct game *game, const struct token *token) {
    char time[TIME_SIZE], hash[HASH_SIZE];
    bool shows_seed = game->seed_is_public || game->status == STATUS_FINISHED;
    json_t *json = json_object();
    member_put(json, "id", json_string(game->id));
    member_put(json, "ruleset", json_string(game->ruleset->name));
    member_put(json, "status", json_string(status_names[game->status]));
    member_put(json, "options", ruleset_options_json(game->ruleset, &game->state));
    member_put(json, "seats", view_seats(game));
    member_put(json, "you", member_set_json(game_seats_of(game, token)));
    member_put(json, "private", json_boolean(game->is_private));
    member_put(json, "turn_seconds", game->turn_seconds ? json_integer(game->turn_seconds) : NULL);
    member_put(json, "created_at", json_string(clock_format(game->number / 1000, time)));
    member_put(json, "origin", json_string(origin_names[game->origin]));
    member_put(json, "parent", setup_parent_json(game));
    member_put(json, "commitment", json_string(secret_hash(game->seed, hash)));
    member_put(json, "seed", shows_seed ? json_string(game->seed) : NULL);
    if (game->status == STATUS_WAITING && game_is_creator(game, token))
        member_put(json, "invite", json_string(game->invite));
    return json;
}

void view_game(struct view view, bool with_token) {
    json_t *json = game_json(view.game, view.token);
    if (with_token) member_put(json, "token", json_string(view.token->text));
    text_add_json(view.out, json);
    text_reopen_object(view.out, "snapshot");
    if (view.game->status == STATUS_WAITING)
        text_add(view.out, "null");
    else
        view_latest(view, view_snapshot);
    text_add(view.out, "}");
}
