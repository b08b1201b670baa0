/* The library: a match and its dealer, behind the checks that a stranger's input needs. */
#include "engine/tapete.h"

#include "base/member.h"
#include "engine/cpu.h"
#include "engine/dealer.h"
#include "engine/match_json.h"
#include "engine/record.h"
#include "engine/rulesets.h"

#include <string.h>

/* What a tapete_match holds. */
struct __attribute__((may_alias)) table {
    struct match match;
    struct dealer dealer;
};

_Static_assert(sizeof(struct table) <= sizeof(tapete_match), "a match must fit");
_Static_assert(sizeof((tapete_action){0}.id) == ACTION_ID_SIZE, "an id must fit");

static bool refuse(tapete_error *out, const struct error *error) {
    if (!out) return false;
    COPY_STRING(out->detail, error->detail);
    COPY_STRING(out->pointer, error->pointer);
    COPY_STRING(out->rule, error->rule);
    return false;
}

static bool is_given(const void *argument, const char *name, struct error *error) {
    return argument || invalid(error, "\"%s\" cannot be NULL.", name);
}

/* Or NULL, if it was never started in this process. */
static const struct table *table_in(const tapete_match *match) {
    const struct table *table = (const struct table *)match;
    for (int i = 0; table && rulesets[i]; i++)
        if (table->match.ruleset == rulesets[i]) return table;
    return NULL;
}

static bool is_started(const tapete_match *match, struct error *error) {
    return table_in(match) || invalid(error, "The match has not been started.");
}

static bool is_in_play(const tapete_match *match, struct error *error) {
    if (!is_started(match, error)) return false;
    if (table_in(match)->match.status == STATUS_PLAYING) return true;
    return forbid(error, "game-over", "refused.game-over"), false;
}

static bool has_seat(const tapete_match *match, int seat) {
    return seat >= 0 && seat < tapete_seats(match);
}

static bool is_seat(const tapete_match *match, int seat, struct error *error) {
    return has_seat(match, seat) ||
           invalid(error, "There is no seat %d: they are 0 to %d.", seat, tapete_seats(match) - 1);
}

/* NULL text is left as no JSON. */
static bool parse(const char *text, const char *name, json_t **json, struct error *error) {
    if (!text) return true;
    size_t size = strnlen(text, RECORD_BYTES_MAX + 1);
    if (size > RECORD_BYTES_MAX) return invalid(error, "\"%s\" is longer than 1 MiB.", name);
    *json = member_parse(text, size, error);
    return *json || invalid(error, "\"%s\": %s", name, error->detail);
}

/* Starting. */

static bool keep(tapete_match *match, const struct table *table, struct error *error) {
    if (!is_given(match, "match", error)) return false;
    memcpy(memset(match, 0, sizeof *match), table, sizeof *table);
    return true;
}

static bool start(tapete_match *match, const char *name, int seats, const char *options_text,
                  const char *position_text, uint64_t seed, struct error *error) {
    const struct ruleset *ruleset;
    struct table table = {.dealer.seed = seed};
    json_t *options = NULL, *position = NULL;
    bool is_sound = (ruleset_find(name, &ruleset, error) || fail_in(error, "ruleset")) &&
                    parse(options_text, "options", &options, error) &&
                    parse(position_text, "position", &position, error) &&
                    match_set_up(&table.match, ruleset, seats, options, position, error);
    json_decref(options);
    json_decref(position);
    if (!is_sound) return false;
    struct chance chance = dealer_next(&table.dealer, &table.match);
    match_begin(&table.match, position_text ? NULL : &chance);
    return keep(match, &table, error);
}

bool tapete_start(tapete_match *match, const char *ruleset, int seats, const char *options,
                  uint64_t seed, tapete_error *out) {
    struct error error;
    return start(match, ruleset, seats, options, NULL, seed, &error) || refuse(out, &error);
}

bool tapete_start_at(tapete_match *match, const char *ruleset, const char *options,
                     const char *position, uint64_t seed, tapete_error *out) {
    struct error error;
    return (is_given(position, "position", &error) &&
            start(match, ruleset, 0, options, position, seed, &error)) ||
           refuse(out, &error);
}

bool tapete_replay(tapete_match *match, const char *text, int steps, uint64_t seed,
                   tapete_error *out) {
    struct error error;
    struct table table = {.dealer.seed = seed};
    json_t *record = NULL;
    bool is_sound = is_given(text, "record", &error) && parse(text, "record", &record, &error) &&
                    record_replay(&table.match, record, steps, &error) &&
                    keep(match, &table, &error);
    json_decref(record);
    return is_sound || refuse(out, &error);
}

void tapete_reseed(tapete_match *match, uint64_t seed) {
    if (table_in(match)) ((struct table *)match)->dealer.seed = seed;
}

/* Playing. */

static void describe(const struct match *match, struct action action, tapete_action *into) {
    *into = (tapete_action){.type = action.type};
    match_action_id(match, action, into->id);
    match->ruleset->naming->detail(&match->state, action, into);
}

int tapete_actions(const tapete_match *match, tapete_action actions[TAPETE_ACTIONS_MAX]) {
    const struct table *table = table_in(match);
    int count = table ? table->match.offer.count : 0;
    for (int i = 0; actions && i < count; i++)
        describe(&table->match, table->match.offer.list[i], &actions[i]);
    return count;
}

/* It is an object of the luck's members, or else the value of the first. */
static bool read_chance(const struct match *match, json_t *chance, struct step *step,
                        struct error *error) {
    const struct notation *notation = match->ruleset->notation;
    const char *const *names = notation->luck_members(&match->state, step->action);
    bool is_whole = json_is_object(chance);
    json_t *members = is_whole ? json_incref(chance) : json_pack("{sO?}", *names, chance);
    bool is_sound = member_only(members, names, error) &&
                    notation->read_luck(&match->state, step->action, members, &step->luck, error);
    json_decref(members);
    if (!is_sound && is_whole) return fail_in(error, "chance");
    if (!is_sound) error_rename(error, *names, "chance");
    return is_sound;
}

static bool read_luck(const struct match *match, const char *text, struct step *step,
                      struct error *error) {
    json_t *chance = NULL;
    bool is_sound =
        (action_has_luck(step->action) ||
         invalid(error, "Only a roll, a draw or a deal has chance in it: pass NULL.")) &&
        parse(text, "chance", &chance, error) && read_chance(match, chance, step, error);
    json_decref(chance);
    return is_sound;
}

bool tapete_apply(tapete_match *match, const char *id, const char *chance, tapete_error *out) {
    struct table *table = (struct table *)match;
    struct error error;
    struct action action;
    if (!is_started(match, &error) || !is_given(id, "id", &error) ||
        !match_find_action(&table->match, id, &action, &error))
        return refuse(out, &error);
    struct dealer dealer = table->dealer;
    enum actor by = table->match.resigned & SEAT(table->match.turn) ? BY_CPU : BY_PLAYER;
    struct step step = match_step(&table->match, action, by, dealer_next(&dealer, &table->match));
    if (chance && !read_luck(&table->match, chance, &step, &error)) return refuse(out, &error);
    table->dealer = dealer;
    match_take(&table->match, &step);
    return true;
}

bool tapete_resign(tapete_match *match, int seat, tapete_error *out) {
    struct table *table = (struct table *)match;
    struct error error;
    if (!is_in_play(match, &error) || !is_seat(match, seat, &error)) return refuse(out, &error);
    if (!(table->match.resigned & SEAT(seat)))
        match_take(&table->match, &(struct step){seat, BY_PLAYER, .resigns = true});
    return true;
}

/* Looking. */

int tapete_seats(const tapete_match *match) {
    const struct table *table = table_in(match);
    return table ? match_standing(&table->match).seats : 0;
}

int tapete_turn(const tapete_match *match) {
    const struct table *table = table_in(match);
    return table ? table->match.turn : NOBODY;
}

bool tapete_has_won(const tapete_match *match, int seat) {
    return has_seat(match, seat) && table_in(match)->match.winners & SEAT(seat);
}

int tapete_place(const tapete_match *match, int seat) {
    return has_seat(match, seat) ? table_in(match)->match.places[seat] : 0;
}

static bool write_view(const struct match *match, int seat, char *json, size_t size,
                       struct error *error) {
    struct text text = {0};
    struct json_writer out = {.out = &text};
    write_object(&out, NULL);
    if (seat == TAPETE_EVERYBODY)
        match_write(&out, match, LEDGER_IN_FULL);
    else
        match_write_seen(&out, match, seat == NOBODY ? 0 : SEAT(seat));
    write_end(&out);
    bool fits = text.size < size ||
                invalid(error, "This view needs %zu bytes, not %zu.", text.size + 1, size);
    if (fits) memcpy(json, text.data, text.size + 1);
    text_free(&text);
    return fits;
}

bool tapete_view(const tapete_match *match, int seat, char *json, size_t size, tapete_error *out) {
    struct error error;
    return (is_started(match, &error) && is_given(json, "json", &error) &&
            (seat == NOBODY || seat == TAPETE_EVERYBODY || is_seat(match, seat, &error)) &&
            write_view(&table_in(match)->match, seat, json, size, &error)) ||
           refuse(out, &error);
}

/* Asking a CPU. */

static bool find_level(const tapete_match *match, const char *name, const struct level **level,
                       struct error *error) {
    return is_in_play(match, error) &&
           cpu_find_level(table_in(match)->match.ruleset, name, level, error);
}

bool tapete_choose(const tapete_match *match, const char *name, tapete_action *choice,
                   tapete_error *out) {
    const struct level *level;
    struct error error;
    if (!find_level(match, name, &level, &error) || !is_given(choice, "choice", &error))
        return refuse(out, &error);
    const struct match *now = &table_in(match)->match;
    struct dealer dealer = table_in(match)->dealer;
    struct chance own = dealer_for_cpu(&dealer, now);
    describe(now, cpu_choose(now, level, dealer_next(&dealer, now), own), choice);
    return true;
}

bool tapete_values(const tapete_match *match, const char *name, double values[TAPETE_ACTIONS_MAX],
                   tapete_error *out) {
    const struct level *level;
    struct error error;
    if (!find_level(match, name, &level, &error) || !is_given(values, "values", &error))
        return refuse(out, &error);
    const struct table *table = table_in(match);
    struct chance own = dealer_for_cpu(&table->dealer, &table->match);
    memset(values, 0, ACTIONS_MAX * sizeof *values);
    if (!action_has_luck(table->match.offer.list[0])) cpu_rank(&table->match, level, &own, values);
    return true;
}

const char *tapete_version(void) {
    return TAPETE_VERSION;
}
