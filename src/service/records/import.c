#include "service/records/record.h"

#include "base/member.h"
#include "service/game/setup.h"

#include <limits.h>
#include <string.h>

/* Only the seat on turn has a clock, only a forced action is `auto`, and a withdrawal resigns. */
static bool could_be_unasked(const struct game *game, const struct step *step) {
    if (step->by == BY_CLOCK) return step->seat == game->latest.turn;
    if (step->by == BY_WITHDRAWAL) return step->resigns;
    return step->by != BY_AUTO ||
           (!step->resigns && ruleset_is_openly_forced(game->ruleset, &game->latest.state));
}

static bool read_actor(const struct game *game, json_t *json, struct step *step,
                       struct error *error) {
    bool is_cpu = game_is_cpu(game, step->seat);
    int by = is_cpu ? BY_CPU : BY_PLAYER;
    if (!member_choice(json, "by", actor_names, &by, error)) return false;
    step->by = (enum actor)by;
    if (step->resigns && is_cpu)
        return invalid_member(error, "seat", "Seat %d cannot resign: a CPU plays it.", step->seat);
    if (is_cpu != (by == BY_CPU) || !could_be_unasked(game, step))
        return invalid_member(error, "by", "This step of seat %d cannot be by \"%s\".", step->seat,
                              actor_names[by]);
    return true;
}

static bool read_action(const struct game *game, const char *id, struct step *step,
                        struct error *error) {
    if (step->seat != game->latest.turn)
        return invalid_member(error, "seat", "Seat %d is on turn here, not seat %d.",
                              game->latest.turn, step->seat);
    if (ruleset_find_action(game->ruleset, &game->latest.state, id, &step->action, error))
        return true;
    return invalid_member(error, "action", "\"%.20s\" is not legal here. %s", id, error->detail);
}

/* Whatever a step holds beside our three members is the outcome of its chance. */
static bool read_luck(const struct game *game, json_t *json, struct step *step,
                      struct error *error) {
    const char *member =
        step->resigns ? NULL : game->ruleset->luck_member(&game->latest.state, step->action);
    if (!member_only(json, NAMES("seat", "action", "by", member), error)) return false;
    return !member ||
           game->ruleset->read_luck(&game->latest.state, step->action, member_get(json, member),
                                    &step->luck, error) ||
           fail_in(error, member);
}

bool record_read_step(const struct game *game, json_t *json, struct step *step,
                      struct error *error) {
    const char *id = "";
    *step = (struct step){0};
    if (!json_is_object(json)) return invalid(error, "A step is an object: seat, action, chance.");
    if (game->latest.status == STATUS_FINISHED)
        return invalid_member(error, "action", "The game was over before this step.");
    if (!member_required(json, "seat", error) || !member_required(json, "action", error) ||
        !member_int(json, "seat", 0, game->seat_count - 1, &step->seat, error) ||
        !member_string(json, "action", 1, NAME_CHARACTERS, &id, error))
        return false;
    step->resigns = strcmp(id, RESIGN) == 0;
    return (step->resigns || read_action(game, id, step, error)) &&
           read_actor(game, json, step, error) && read_luck(game, json, step, error);
}

/* The version comes before the members, which a newer one may well have more of. */
static bool check_format(json_t *record, struct error *error) {
    const char *format = member_text(record, "format");
    int version = 0;
    if (!format || strcmp(format, RECORD_FORMAT) != 0)
        return invalid_member(error, "format",
                              "This is not a record: its \"format\" must be \"" RECORD_FORMAT
                              "\". GET one from /games/{id}/record.");
    if (!member_required(record, "version", error) ||
        !member_int(record, "version", 1, INT_MAX, &version, error))
        return false;
    if (version > RECORD_VERSION)
        return invalid_member(error, "version",
                              "This record is of version %d, newer than the %d that this Tapete "
                              "reads. Upgrade Tapete.",
                              version, RECORD_VERSION);
    return member_only(record,
                       NAMES("format", "version", "about", "ruleset", "options", "seats",
                             "attendance", "start", "steps"),
                       error) &&
           member_required(record, "start", error) && member_required(record, "steps", error);
}

static bool read_setup(struct game *game, json_t *record, struct error *error) {
    if (!setup_read(game, record, "start", error) ||
        !member_bool(record, "attendance", &game->takes_attendance, error))
        return false;
    for (int seat = 0; seat < game->seat_count; seat++) {
        if (game->seats[seat].kind == SEAT_OPEN) game->seats[seat].kind = SEAT_HUMAN;
        game->seats[seat].is_auto = false;
    }
    return true;
}

static bool take_steps(struct game_change *change, json_t *steps, struct error *error) {
    for (size_t i = 0; i < json_array_size(steps); i++) {
        struct step step;
        if (!record_read_step(&change->game, json_array_get(steps, i), &step, error))
            return fail_at(error, i);
        change_step(change, &step);
    }
    return true;
}

bool record_read(struct game_change *change, json_t *record, struct token *token, bool is_private,
                 struct error *error) {
    struct game *game = &change->game;
    json_t *steps = NULL;
    if (!check_format(record, error) || !read_setup(game, record, error) ||
        !member_array(record, "steps", 0, LAST_SEQ, &steps, error) || !token_provide(token, error))
        return false;
    game->is_private = is_private;
    game->origin = ORIGIN_IMPORT;
    game->seeded_from = (int)json_array_size(steps) + 1;
    change_create(change, token);
    return take_steps(change, steps, error) || fail_in(error, "steps");
}
