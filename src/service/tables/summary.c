#include "service/tables/summary.h"

#include "base/clock.h"
#include "base/member.h"
#include "service/game/setup.h"

json_t *summary_seats(const struct game *game) {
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
    bool shows_seed = game->seed_is_public || game->latest.status == STATUS_FINISHED;
    json_t *json = json_object();
    member_put(json, "id", json_string(game->id));
    member_put(json, "ruleset", json_string(game->ruleset->name));
    member_put(json, "status", json_string(status_names[game->latest.status]));
    member_put(json, "options", game_options_json(game));
    member_put(json, "seats", summary_seats(game));
    member_put(json, "you", member_set_json(game_seats_of(game, token)));
    member_put(json, "private", json_boolean(game->is_private));
    member_put(json, "turn_seconds", game->turn_seconds ? json_integer(game->turn_seconds) : NULL);
    member_put(json, "created_at", json_string(clock_format(game->number / 1000, time)));
    member_put(json, "origin", json_string(origin_names[game->origin]));
    member_put(json, "parent", setup_parent_json(game));
    member_put(json, "commitment", json_string(secret_hash(game->seed, hash)));
    member_put(json, "seed", shows_seed ? json_string(game->seed) : NULL);
    if (game->latest.status == STATUS_WAITING && game_is_creator(game, token))
        member_put(json, "invite", json_string(game->invite));
    return json;
}

void summary_write(struct view view, bool with_token, struct json_writer *out) {
    json_t *json = game_json(view.game, view.token);
    if (with_token) member_put(json, "token", json_string(view.token->text));
    write_object(out, NULL);
    write_jansson_members(out, json);
    view_write_latest(view, "snapshot", out);
    write_end(out);
}
