#include "service/game/snapshot.h"

#include "base/clock.h"
#include "base/member.h"

#include <string.h>

static json_t *actions_json(const struct game *game) {
    struct actions actions = {0};
    if (game->status == STATUS_PLAYING) game->ruleset->actions(&game->state, &actions);
    json_t *list = json_array();
    for (int i = 0; i < actions.count; i++) {
        char id[ACTION_ID_SIZE];
        game->ruleset->action_id(actions.list[i], id);
        json_t *action = json_object();
        member_put(action, "id", json_string_nocheck(id));
        member_put(action, "seq", json_integer(game->seq));
        game->ruleset->action_json(&game->state, actions.list[i], action);
        json_array_append_new(list, action);
    }
    return list;
}

static json_t *time_json(int64_t time) {
    char text[TIME_SIZE];
    return time ? json_string_nocheck(clock_format(time, text)) : json_null();
}

void snapshot_encode(struct game *game, json_t *last) {
    json_t *snapshot = json_object();
    member_put(snapshot, "game", json_string_nocheck(game->id));
    member_put(snapshot, "seq", json_integer(game->seq));
    member_put(snapshot, "ruleset", json_string_nocheck(game->ruleset->name));
    member_put(snapshot, "status", json_string_nocheck(status_names[game->status]));
    member_put(snapshot, "turn", game->turn == NOBODY ? NULL : json_integer(game->turn));
    member_put(snapshot, "winners", member_set_json(game->winners));
    member_put(snapshot, "at", time_json(game->at));
    member_put(snapshot, "deadline", time_json(game->deadline));
    member_put(snapshot, "resigned", member_set_json(game->resigned));
    member_put(snapshot, "last", last);
    member_put(snapshot, "state", game->ruleset->state_json(&game->state));
    member_put(snapshot, "actions", actions_json(game));
    game->snapshot.size = 0;
    text_add_json(&game->snapshot, snapshot);
}

static seat_set read_seats(const json_t *list) {
    seat_set seats = 0;
    for (size_t i = 0; i < json_array_size(list); i++)
        seats |= SEAT((size_t)json_integer_value(json_array_get(list, i)) % SEATS_MAX);
    return seats;
}

/* A state that the rules refuse does not fail the read: correcting a rule must not lock away a
 * game that was played before. */
static void read_state(struct game *game, json_t *position) {
    struct state state;
    struct error ignored;
    json_t *options = ruleset_options_json(game->ruleset, &game->state);
    game->is_frozen =
        !position || !game->ruleset->read(&state, game->seat_count, options, position, &ignored);
    if (!game->is_frozen) game->state = state;
    json_decref(options);
}

static bool read_members(struct game *game, json_t *snapshot, struct error *error) {
    game->turn = NOBODY;
    if (!member_required(snapshot, "seq", error) ||
        !member_int(snapshot, "seq", 0, LAST_SEQ, &game->seq, error) ||
        !member_int(snapshot, "turn", 0, game->seat_count - 1, &game->turn, error))
        return false;
    game->status = game->turn == NOBODY ? STATUS_FINISHED : STATUS_PLAYING;
    game->winners = read_seats(member_get(snapshot, "winners"));
    game->resigned = read_seats(member_get(snapshot, "resigned"));
    game->at = clock_parse(json_string_value(member_get(snapshot, "at")));
    game->deadline = clock_parse(json_string_value(member_get(snapshot, "deadline")));
    read_state(game, member_get(snapshot, "state"));
    return true;
}

/* Reads the members in `part`, and keeps the whole. */
static bool decode(struct game *game, const char *part, const char *whole, struct error *error) {
    json_t *snapshot = member_parse(part, strlen(part), error);
    bool is_sound = snapshot && read_members(game, snapshot, error);
    json_decref(snapshot);
    game->snapshot.size = 0;
    text_add(&game->snapshot, whole);
    return is_sound;
}

bool snapshot_decode(struct game *game, const char *text, struct error *error) {
    return decode(game, text, text, error);
}

bool snapshot_decode_latest(struct game *game, const char *text, struct error *error) {
    const char *rest = strstr(text, ",\"status\":\"finished\"") ? strstr(text, ",\"last\":") : NULL;
    if (!rest) return snapshot_decode(game, text, error);
    struct text outcome = {0};
    text_printf(&outcome, "%.*s}", (int)(rest - text), text);
    bool is_sound = decode(game, outcome.data, text, error);
    text_free(&outcome);
    return is_sound;
}

/* Adds what lies between two markers, or null if the row was damaged. */
static void cut(const char *snapshot, const char *before, const char *after, struct text *into) {
    const char *start = strstr(snapshot, before);
    const char *end = !start ? NULL : after ? strstr(start, after) : strrchr(start, '}');
    if (end)
        text_add_bytes(into, start + strlen(before), (size_t)(end - start) - strlen(before));
    else
        text_add(into, "null");
}

void snapshot_cut_last(const char *snapshot, struct text *into) {
    cut(snapshot, ",\"last\":", ",\"state\":", into);
}

void snapshot_cut_turn(const char *snapshot, struct text *into) {
    cut(snapshot, ",\"turn\":", ",\"winners\":", into);
}

void snapshot_cut_actions(const char *snapshot, struct text *into) {
    cut(snapshot, ",\"actions\":", NULL, into);
}
