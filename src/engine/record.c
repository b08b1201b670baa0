#include "engine/record.h"

#include "base/member.h"
#include "engine/preset.h"
#include "engine/rulesets.h"

#include <limits.h>
#include <string.h>

enum { ID_CHARACTERS = 40, OWN_MEMBERS = 3 };

/* Only the seat on turn has a clock, only a forced action is `auto`, and a withdrawal resigns. */
static bool could_be_unasked(const struct match *match, const struct step *step) {
    if (step->by == BY_CLOCK) return step->seat == match->turn;
    if (step->by == BY_WITHDRAWAL) return step->resigns;
    return step->by != BY_AUTO || (!step->resigns && match_is_openly_forced(match));
}

static bool read_actor(const struct match *match, seat_set cpus, json_t *json, struct step *step,
                       struct error *error) {
    int by = (cpus | match->resigned) & SEAT(step->seat) ? BY_CPU : BY_PLAYER;
    if (!member_choice(json, "by", actor_names, &by, error)) return false;
    step->by = (enum actor)by;
    if (by == BY_WITHDRAWAL) cpus = 0; /* a contest can withdraw one too */
    bool is_cpu = (cpus | match->resigned) & SEAT(step->seat);
    if (step->resigns && is_cpu)
        return invalid_member(error, "seat", "Seat %d cannot resign: a CPU plays it.", step->seat);
    if (is_cpu != (by == BY_CPU) || !could_be_unasked(match, step))
        return invalid_member(error, "by", "This step of seat %d cannot be by \"%s\".", step->seat,
                              actor_names[by]);
    return true;
}

static bool read_action(const struct match *match, const char *id, struct step *step,
                        struct error *error) {
    if (step->seat != match->turn)
        return invalid_member(error, "seat", "Seat %d is on turn here, not seat %d.", match->turn,
                              step->seat);
    if (match_find_action(match, id, &step->action, error)) return true;
    error_precede(error, "\"%.20s\" is not legal here.", id);
    error->code = ERROR_INVALID_REQUEST;
    error->rule = NULL;
    return fail_in(error, "action");
}

/* Whatever a step holds beside its own members is the outcome of its chance. */
static bool read_luck(const struct match *match, json_t *json, struct step *step,
                      struct error *error) {
    const struct notation *notation = match->ruleset->notation;
    bool has_luck = !step->resigns && action_has_luck(step->action);
    const char *names[OWN_MEMBERS + LUCK_MEMBERS_MAX + 1] = {"seat", "action", "by"};
    const char *const *members =
        has_luck ? notation->luck_members(&match->state, step->action) : NAMES(NULL);
    for (int i = 0; members[i]; i++) names[OWN_MEMBERS + i] = members[i];
    return member_only(json, names, error) &&
           (!has_luck ||
            notation->read_luck(&match->state, step->action, json, &step->luck, error));
}

bool record_read_step(const struct match *match, seat_set cpus, json_t *json, struct step *step,
                      struct error *error) {
    const char *id = "";
    *step = (struct step){0};
    if (!json_is_object(json)) return invalid(error, "A step is an object: seat, action, chance.");
    if (match->status == STATUS_FINISHED)
        return invalid_member(error, "action", "The game was over before this step.");
    if (!member_required(json, "seat", error) || !member_required(json, "action", error) ||
        !member_int(json, "seat", 0, match_standing(match).seats - 1, &step->seat, error) ||
        !member_string(json, "action", 1, ID_CHARACTERS, &id, error))
        return false;
    step->resigns = strcmp(id, RESIGN) == 0;
    return (step->resigns || read_action(match, id, step, error)) &&
           read_actor(match, cpus, json, step, error) && read_luck(match, json, step, error);
}

/* The version comes before the members, which a newer one may well have more of. */
bool record_open(json_t *record, json_t **steps, struct error *error) {
    const char *format = member_text(record, "format");
    int version = 0;
    if (!format || strcmp(format, RECORD_FORMAT) != 0)
        return invalid_member(
            error, "format",
            "This is not a record: its \"format\" must be \"%s\". GET one from /games/{id}/record.",
            RECORD_FORMAT);
    if (!member_required(record, "version", error) ||
        !member_int(record, "version", 1, INT_MAX, &version, error))
        return false;
    if (version > RECORD_VERSION)
        return invalid_member(error, "version",
                              "This record is of version %d, newer than the %d that this Tapete "
                              "reads. Upgrade Tapete.",
                              version, RECORD_VERSION);
    return member_only(record,
                       NAMES("format", "version", "about", "ruleset", "preset", "options", "seats",
                             "attendance", "start", "steps"),
                       error) &&
           member_required(record, "start", error) && member_required(record, "steps", error) &&
           member_array(record, "steps", 0, LAST_SEQ, steps, error);
}

static bool begin(struct match *match, json_t *record, seat_set *cpus, struct error *error) {
    const struct ruleset *ruleset;
    json_t *seats = NULL;
    bool takes_attendance = false;
    if (!ruleset_find(member_text(record, "ruleset"), &ruleset, error))
        return fail_in(error, "ruleset");
    if (!member_array(record, "seats", 2, SEATS_MAX, &seats, error) ||
        !member_bool(record, "attendance", &takes_attendance, error))
        return false;
    if (!preset_set_up(match, ruleset, (int)json_array_size(seats), record, "start", error))
        return false;
    for (int seat = 0; seat < match_standing(match).seats; seat++)
        if (names_find(NAMES("cpu"), member_text(json_array_get(seats, seat), "kind")) == 0)
            *cpus |= SEAT(seat);
        else if (takes_attendance)
            match->absent |= SEAT(seat);
    match_begin(match, NULL);
    return true;
}

bool record_replay(struct match *match, json_t *record, int count, struct error *error) {
    json_t *steps = NULL;
    seat_set cpus = 0;
    if (!record_open(record, &steps, error) || !begin(match, record, &cpus, error)) return false;
    int all = (int)json_array_size(steps);
    if (count < -1 || count > all)
        return invalid(error, "The record has %d steps, so %d cannot be played.", all, count);
    for (int i = 0; i < (count < 0 ? all : count); i++) {
        struct step step;
        if (!record_read_step(match, cpus, json_array_get(steps, i), &step, error))
            return fail_at_item(error, "steps", i);
        match_take(match, &step);
    }
    return true;
}
