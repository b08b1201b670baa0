#include "service/game/stored_setup.h"

#include "base/json_writer.h"
#include "base/member.h"
#include "engine/rulesets.h"
#include "service/game/setup.h"

#include <limits.h>
#include <string.h>

static json_t *position_json(const struct game *game) {
    struct text text = {0};
    struct json_writer out = {.out = &text};
    write_object(&out, NULL);
    game->latest.ruleset->notation->write_state(&out, &game->latest.state, LEDGER_IN_FULL);
    write_end(&out);
    json_t *position = json_loads(text.data, 0, NULL);
    text_free(&text);
    return position;
}

static json_t *seats_json(const struct game *game) {
    json_t *seats = json_array();
    for (int i = 0; i < game->seat_count; i++) {
        json_t *seat = setup_seat_json(&game->seats[i], "");
        if (game->seats[i].is_auto) member_put(seat, "auto", json_true());
        json_array_append_new(seats, seat);
    }
    return seats;
}

static json_t *terms_json(const struct game *game) {
    return json_pack("{s:b, s:s*, s:o*, s:o*, s:o*, s:s*, s:s*}", "private", game->is_private,
                     "open_to", game->is_open_to_anyone ? open_to_names[true] : NULL,
                     "wait_seconds", member_positive(game->wait_seconds), "turn_seconds",
                     member_positive(game->turn_seconds), "timeouts",
                     member_positive(game->timeouts), "invite", text_or_null(game->invite),
                     "pairing", text_or_null(game->pairing));
}

static json_t *stakes_json(const struct game *game) {
    const struct fixture *fixture = &game->fixture;
    json_t *place = *fixture->contest
                        ? json_pack("{s:s, s:i, s:i, s:i}", "contest", fixture->contest, "round",
                                    fixture->round, "board", fixture->meeting, "leg", fixture->leg)
                        : NULL;
    return json_pack("{s:o*, s:o*, s:o*}", "rated", game->is_rated ? json_true() : NULL, "fixture",
                     place, "attendance", game->takes_attendance ? json_true() : NULL);
}

static json_t *origin_json(const struct game *game) {
    return json_pack("{s:s, s:b, s:i, s:s, s:o*, s:i}", "seed", game->seed, "seed_is_public",
                     game->seed_is_public, "seeded_from", game->seeded_from, "origin",
                     origin_names[game->origin], "parent", setup_parent_json(game), "share",
                     game->share);
}

void stored_setup_write(const struct game *game, struct text *text) {
    /* An arranged start has nowhere else to wait for its players. */
    bool keeps_position = game->origin != ORIGIN_NEW && game_has_open_seat(game);
    json_t *setup = json_pack("{s:s, s:o, s:o, s:o*}", "ruleset", game->latest.ruleset->name,
                              "options", game_options_json(game), "seats", seats_json(game),
                              "position", keeps_position ? position_json(game) : NULL);
    json_object_update_new(setup, origin_json(game));
    json_object_update_new(setup, terms_json(game));
    json_object_update_new(setup, stakes_json(game));
    if (game->has_metadata) member_put(setup, "has_metadata", json_true());
    text_add_json(text, setup);
}

static bool read_seat(struct game *game, const json_t *json, struct seat *seat,
                      struct error *error) {
    int kind = SEAT_HUMAN;
    if (!value_choice(member_text(json, "kind"), "kind", seat_kind_names, &kind, error))
        return false;
    seat->kind = (enum seat_kind)kind;
    if (kind == SEAT_CPU) game_set_stored_level(game, seat, member_text(json, "level"));
    return member_bool(json, "auto", &seat->is_auto, error);
}

static bool read_seats(struct game *game, const json_t *setup, struct error *error) {
    json_t *seats = NULL;
    if (!member_required(setup, "seats", error) ||
        !member_array(setup, "seats", 2, SEATS_MAX, &seats, error))
        return false;
    game->seat_count = (int)json_array_size(seats);
    for (int i = 0; i < game->seat_count; i++)
        if (!read_seat(game, json_array_get(seats, i), &game->seats[i], error)) return false;
    return true;
}

static bool read_terms(struct game *game, const json_t *setup, struct error *error) {
    COPY_STRING(game->invite, member_text(setup, "invite"));
    COPY_STRING(game->pairing, member_text(setup, "pairing"));
    game->is_open_to_anyone = names_find(open_to_names, member_text(setup, "open_to")) == true;
    return member_required(setup, "private", error) &&
           member_bool(setup, "private", &game->is_private, error) &&
           member_bool(setup, "has_metadata", &game->has_metadata, error) &&
           member_int(setup, "wait_seconds", 1, INT_MAX, &game->wait_seconds, error) &&
           member_int(setup, "turn_seconds", 1, INT_MAX, &game->turn_seconds, error) &&
           member_int(setup, "timeouts", 1, UINT8_MAX, &game->timeouts, error);
}

static bool read_stakes(struct game *game, const json_t *setup, struct error *error) {
    json_t *place = member_get(setup, "fixture");
    COPY_STRING(game->fixture.contest, member_text(place, "contest"));
    return member_bool(setup, "rated", &game->is_rated, error) &&
           member_bool(setup, "attendance", &game->takes_attendance, error) &&
           member_int(place, "round", 1, INT_MAX, &game->fixture.round, error) &&
           member_int(place, "board", 0, INT_MAX, &game->fixture.meeting, error) &&
           member_int(place, "leg", 0, INT_MAX, &game->fixture.leg, error);
}

static bool read_origin(struct game *game, const json_t *setup, struct error *error) {
    json_t *parent = member_get(setup, "parent");
    COPY_STRING(game->parent, member_text(parent, "game"));
    COPY_STRING(game->seed, member_text(setup, "seed"));
    game->share = (int)((uint64_t)json_integer_value(member_get(setup, "share")) % SHARES);
    int origin = ORIGIN_NEW;
    bool is_sound = member_choice(setup, "origin", origin_names, &origin, error) &&
                    member_bool(setup, "seed_is_public", &game->seed_is_public, error) &&
                    member_int(setup, "seeded_from", 0, INT_MAX, &game->seeded_from, error) &&
                    member_int(parent, "seq", 0, INT_MAX, &game->parent_seq, error);
    game->origin = (enum origin)origin;
    return is_sound;
}

static bool rules_accept(struct game *game, json_t *options, json_t *position) {
    return match_set_up(&game->latest, game->latest.ruleset, game->seat_count, options, position,
                        &(struct error){0});
}

static bool read_start(struct game *game, json_t *options, json_t *position, struct error *error) {
    if (!json_is_object(options)) return invalid(error, "It has no options.");
    if (rules_accept(game, options, position)) return true;
    game->is_frozen = true;
    if (!rules_accept(game, options, NULL))
        text_add_json(&game->refused_options, json_incref(options));
    return true;
}

bool stored_setup_read(struct game *game, const char *text, bool has_begun, struct error *error) {
    json_t *setup = member_parse(text, strlen(text), error);
    json_t *position = has_begun ? NULL : member_get(setup, "position");
    bool is_sound = setup &&
                    ruleset_find(member_text(setup, "ruleset"), &game->latest.ruleset, error) &&
                    read_seats(game, setup, error) && read_terms(game, setup, error) &&
                    read_stakes(game, setup, error) && read_origin(game, setup, error) &&
                    read_start(game, member_get(setup, "options"), position, error);
    json_decref(setup);
    return is_sound;
}
