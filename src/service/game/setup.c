#include "service/game/setup.h"

#include "base/member.h"
#include "base/name.h"
#include "engine/preset.h"
#include "engine/rulesets.h"
#include "service/game/rated.h"

#include <string.h>

bool setup_read_text(json_t *object, const char *member, int characters, char *text,
                     struct error *error) {
    const char *given = "";
    if (!member_string(object, member, 0, characters, &given, error)) return false;
    if (name_has_controls(given))
        return invalid_member(error, member, "A %s cannot hold control characters.", member);
    text_copy(text, (size_t)characters * UTF8_MAX + 1, given);
    name_clean(text);
    return true;
}

bool setup_read_name(json_t *object, char *name, struct error *error) {
    return setup_read_text(object, "name", NAME_CHARACTERS, name, error);
}

bool setup_read_level(const struct ruleset *ruleset, json_t *object, struct seat *seat,
                      struct error *error) {
    const char *level = "random";
    if (seat->kind != SEAT_CPU)
        return !member_get(object, "level") ||
               invalid_member(error, "level", "Only a seat of kind \"cpu\" has a level.");
    if (!member_string(object, "level", 1, NAME_CHARACTERS, &level, error)) return false;
    COPY_STRING(seat->level_name, level);
    return cpu_find_level(ruleset, level, &seat->level, error) || fail_in(error, "level");
}

static bool check_player(json_t *object, const struct seat *seat, struct error *error) {
    const char *id = member_text(object, "player");
    bool is_as_shown = seat->kind == SEAT_HUMAN && member_get(object, "holder");
    if (!member_get(object, "player") || is_as_shown) return true;
    if (seat->kind != SEAT_OPEN)
        return invalid_member(error, "player", "Only a seat of kind \"open\" can be reserved.");
    return (id && secret_could_be_id(id)) ||
           invalid_member(error, "player",
                          "\"player\" must be a player's id, which GET /players?name= finds.");
}

static bool read_auto(json_t *object, struct seat *seat, struct error *error) {
    return member_bool(object, "auto", &seat->is_auto, error) &&
           (!seat->is_auto || seat->kind != SEAT_CPU ||
            invalid_member(error, "auto",
                           "A CPU takes all its actions unasked: leave \"auto\" out."));
}

/* A game's seats are accepted back as it shows them, so what it adds to them is let through. */
static bool read_seat(const struct ruleset *ruleset, json_t *object, struct seat *seat,
                      struct error *error) {
    const char *const *members =
        NAMES("kind", "name", "level", "player", "auto", "holder", "registered", "online");
    int kind = SEAT_HUMAN;
    if (!member_only(object, members, error) || !member_required(object, "kind", error) ||
        !member_choice(object, "kind", seat_kind_names, &kind, error) ||
        !setup_read_name(object, seat->naming.name, error))
        return false;
    seat->kind = (enum seat_kind)kind;
    return setup_read_level(ruleset, object, seat, error) && check_player(object, seat, error) &&
           read_auto(object, seat, error);
}

static bool read_seats(struct game *game, json_t *object, struct error *error) {
    json_t *seats = NULL;
    if (!member_array(object, "seats", 2, SEATS_MAX, &seats, error)) return false;
    game->seat_count = (int)json_array_size(seats);
    for (int i = 0; i < game->seat_count; i++)
        if (!read_seat(game->latest.ruleset, json_array_get(seats, i), &game->seats[i], error))
            return fail_at_item(error, "seats", i);
    return true;
}

static bool read_ruleset(struct game *game, json_t *object, struct error *error) {
    const char *name = member_text(object, "ruleset");
    if (ruleset_find(name, &game->latest.ruleset, error)) return true;
    if (!name) error_precede(error, "A ruleset is required:");
    return fail_in(error, "ruleset");
}

static bool read_start(struct game *game, json_t *object, const char *position,
                       struct error *error) {
    if (!preset_set_up(&game->latest, game->latest.ruleset, game->seat_count, object, position,
                       error))
        return false;
    game->seat_count = match_standing(&game->latest).seats;
    return true;
}

static bool read_access(struct game *game, json_t *object, struct error *error) {
    bool is_open = false;
    if (!member_bool(object, "private", &game->is_private, error) ||
        !member_either(object, "open_to", open_to_names, &is_open, error))
        return false;
    if (is_open && game->is_private)
        return invalid_member(error, "open_to", "A private game cannot be open to anyone.");
    game->is_open_to_anyone = is_open;
    game->wait_seconds = is_open ? OPEN_WAIT_SECONDS : 0;
    return member_int(object, "wait_seconds", 1, SECONDS_MAX, &game->wait_seconds, error);
}

static bool read_clock(struct game *game, json_t *object, struct error *error) {
    return member_int(object, "turn_seconds", 1, SECONDS_MAX, &game->turn_seconds, error) &&
           member_int(object, "timeouts", 1, TIMEOUTS_MAX, &game->timeouts, error) &&
           (!game->timeouts || game->turn_seconds ||
            invalid_member(error, "timeouts",
                           "\"timeouts\" needs a clock: give \"turn_seconds\" too."));
}

bool setup_read(struct game *game, json_t *object, const char *position, struct error *error) {
    const char *seed = NULL;
    if (!read_ruleset(game, object, error) || !read_seats(game, object, error) ||
        !read_start(game, object, position, error) ||
        !member_string(object, "seed", 1, SEED_CHARACTERS, &seed, error) ||
        !read_access(game, object, error) || !read_clock(game, object, error) ||
        !member_bool(object, "rated", &game->is_rated, error))
        return false;
    COPY_STRING(game->seed, seed);
    game->seed_is_public = seed;
    if (game->is_open_to_anyone && game_is_arranged(game))
        return invalid_member(error, "open_to",
                              "A game with a chosen seed or start cannot be open to anyone, since "
                              "its creator may know its hands or dice. Invite your guests.");
    if (game->is_rated && !game->timeouts) game->timeouts = USUAL_TIMEOUTS;
    return rated_check_terms(game, error);
}

json_t *setup_seat_json(const struct seat *seat, const char *name) {
    return json_pack("{s:s, s:s?, s:s*}", "kind", seat_kind_names[seat->kind], "name",
                     text_or_null(name), "level", text_or_null(seat->level_name));
}

json_t *setup_seats_to_copy(const struct game *game, const struct seat_name names[]) {
    json_t *seats = json_array();
    for (int i = 0; i < game->seat_count; i++) {
        struct seat seat = game->seats[i];
        if (seat.kind == SEAT_OPEN) seat.kind = SEAT_HUMAN;
        json_array_append_new(seats, setup_seat_json(&seat, names ? names[i].name : ""));
    }
    return seats;
}

void setup_put_options(json_t *object, const struct game *game) {
    json_t *options = game_options_json(game);
    member_put(object, "preset", json_string(preset_matching(game->latest.ruleset, options)));
    member_put(object, "options", options);
}

json_t *setup_parent_json(const struct game *game) {
    if (game->origin != ORIGIN_FORK) return NULL;
    return json_pack("{s:s, s:i}", "game", game->parent, "seq", game->parent_seq);
}
