#include "service/tables/summary.h"

#include "base/clock.h"
#include "base/member.h"
#include "service/game/result.h"
#include "service/game/seating.h"
#include "service/game/seeds.h"
#include "service/game/setup.h"
#include "service/play/review.h"
#include "service/tables/metadata.h"
#include "service/tables/presence.h"

#include <string.h>

/* The lowest seat that the same account holds. */
static int holder_number(const struct game *game, const struct seat *seat) {
    int first = 0;
    while (strcmp(game->seats[first].holder, seat->holder) != 0) first++;
    return first;
}

static json_t *seat_json(const struct game *game, const struct seat *seat,
                         const struct seat_name *name) {
    json_t *json = setup_seat_json(seat, name->name);
    if (seat->kind == SEAT_OPEN) member_put(json, "joined", json_boolean(*seat->holder));
    if (*name->player) member_put(json, "player", json_string(name->player));
    if (name->is_registered) member_put(json, "registered", json_true());
    if (*seat->holder) member_put(json, "holder", json_integer(holder_number(game, seat)));
    if (*seat->holder || seat->is_auto) member_put(json, "auto", json_boolean(seat->is_auto));
    if (!*seat->holder && *seat->reserved_for) member_put(json, "reserved", json_true());
    return json;
}

json_t *summary_seats(struct view view, struct error *error) {
    const struct game *game = view.game;
    seat_set own = game_seats_of(game, view.token);
    struct seat_name names[SEATS_MAX];
    if (!seat_names_look_up(game, view.freshness, names, error)) return NULL;
    json_t *list = json_array();
    for (int i = 0; i < game->seat_count; i++) {
        const struct seat *seat = &game->seats[i];
        json_t *json = seat_json(game, seat, &names[i]);
        if (own && *seat->holder)
            member_put(json, "online",
                       json_boolean(own & SEAT(i) || presence_is_online(seat->holder, game->id)));
        json_array_append_new(list, json);
    }
    return list;
}

static void add_terms(json_t *json, const struct game *game) {
    char time[TIME_SIZE];
    int64_t expires_at = game_expires_at(game);
    member_put(json, "private", json_boolean(game->is_private));
    member_put(json, "open_to", json_string(open_to_names[game->is_open_to_anyone]));
    member_put(json, "wait_seconds", member_positive(game->wait_seconds));
    member_put(json, "expires_at", expires_at ? json_string(clock_format(expires_at, time)) : NULL);
    member_put(json, "turn_seconds", member_positive(game->turn_seconds));
    member_put(json, "timeouts", member_positive(game->timeouts));
    member_put(json, "rated", json_boolean(game->is_rated));
    member_put(json, "pool", json_string(game_pool(game)));
    member_put(json, "unrated", json_string(result_why_unrated(game)));
    member_put(json, "contest", json_string(text_or_null(game->fixture.contest)));
    member_put(json, "round", member_positive(game->fixture.round));
    member_put(json, "table", game->fixture.round ? json_integer(game->fixture.meeting + 1) : NULL);
}

static json_t *game_json(const struct game *game, json_t *seats, const struct token *token) {
    char time[TIME_SIZE];
    seat_set held = game_seats_of(game, token);
    json_t *json = json_object();
    member_put(json, "id", json_string(game->id));
    member_put(json, "ruleset", json_string(game->latest.ruleset->name));
    member_put(json, "status", json_string(status_names[game->latest.status]));
    setup_put_options(json, game);
    member_put(json, "seats", seats);
    member_put(json, "you", member_set_json(held));
    member_put(json, "reserved", member_set_json(seating_reserved_for(game, token) & ~held));
    add_terms(json, game);
    member_put(json, "help",
               json_boolean(review_require_allowed((struct view){game, .token = token},
                                                   &(struct error){0})));
    member_put(json, "copyable", json_boolean(game_require_copyable(game, &(struct error){0})));
    member_put(json, "created_at", json_string(clock_format(game_created_at(game), time)));
    member_put(json, "origin", json_string(origin_names[game->origin]));
    member_put(json, "arranged", json_boolean(game_is_arranged(game)));
    member_put(json, "parent", setup_parent_json(game));
    member_put(json, "rematch_of", json_string(text_or_null(game->rematch_of)));
    member_put(json, "rematch", json_string(text_or_null(game->rematch)));
    json_object_update_new(json, seeds_json(game));
    if (game->latest.status == STATUS_WAITING && game_is_creator(game, token))
        member_put(json, "invite", json_string(game->invite));
    return json;
}

bool summary_write_with(struct view view, json_t *more, const char *metadata,
                        struct json_writer *out, struct error *error) {
    struct text stored = {0};
    bool is_read = metadata || metadata_load(view.game, view.token, &stored, error);
    json_t *seats = is_read ? summary_seats(view, error) : NULL;
    if (seats) {
        json_t *json = game_json(view.game, seats, view.token);
        json_object_update(json, more);
        write_object(out, NULL);
        write_jansson_members(out, json);
        if (metadata || stored.size)
            write_verbatim(out, "metadata", metadata ? metadata : stored.data);
        view_write_latest(view, "snapshot", out);
        write_end(out);
    }
    json_decref(more);
    text_free(&stored);
    return seats;
}

bool summary_write(struct view view, struct json_writer *out, struct error *error) {
    return summary_write_with(view, NULL, NULL, out, error);
}
