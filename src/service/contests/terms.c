/* A contest's terms. They are stored as clients are shown them, beside what the server decided. Its
 * options are not judged again until a game is to be made. */
#include "service/contests/contest.h"

#include "base/member.h"
#include "service/game/rated.h"
#include "service/game/setup.h"

#include <string.h>

enum { GAMES_MAX = 1000, USUAL_TURN_SECONDS = 60 };

/* Each in the order of false and true. */
static const char *const play_names[] = {"online", "tables", NULL};
static const char *const advance_names[] = {"auto", "manual", NULL};

static bool add_tie_break(struct order *order, const json_t *item, struct error *error) {
    int choice;
    if (!value_choice(json_string_value(item), "order", tie_break_names, &choice, error))
        return false;
    for (int i = 0; i < order->count; i++)
        if ((int)order->list[i] == choice)
            return invalid(error, "\"order\" has \"%s\" twice.", tie_break_names[choice]);
    order->list[order->count++] = (enum tie_break)choice;
    return true;
}

static bool read_order(struct contest *contest, const json_t *json, struct error *error) {
    json_t *list = NULL;
    if (!member_array(json, "order", 0, TIE_BREAKS, &list, error)) return false;
    contest->order = list ? (struct order){0} : contest->format->order;
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!add_tie_break(&contest->order, json_array_get(list, i), error))
            return fail_at_item(error, "order", i);
    return true;
}

static bool check_format(const struct contest *contest, struct error *error) {
    bool is_open_ended = contest->format->is_open_ended;
    if (contest->sides > contest->format->sides_max)
        return invalid_member(
            error, "sides", "A round robin has two sides. For more, choose a Swiss or a knockout.");
    if (contest->takes_late_entries && !is_open_ended)
        return invalid_member(error, "late_entry", "Only a Swiss can take late entries.");
    return is_open_ended == (contest->rounds > 0) ||
           invalid_member(error, "rounds",
                          is_open_ended
                              ? "A Swiss needs \"rounds\": how many each entrant plays."
                              : "Only a Swiss takes \"rounds\". Other formats have as many as "
                                "their entrants need.");
}

static bool read_format(struct contest *contest, const json_t *json, struct error *error) {
    int format = 0;
    contest->sides = 2;
    if (!member_choice(json, "format", format_names, &format, error)) return false;
    contest->format = &formats[format];
    return member_int(json, "sides", 2, SEATS_MAX, &contest->sides, error) &&
           member_int(json, "rounds", 1, SWISS_ROUNDS_MAX, &contest->rounds, error) &&
           member_bool(json, "late_entry", &contest->takes_late_entries, error) &&
           check_format(contest, error) && read_order(contest, json, error);
}

static bool check_at_tables(const struct contest *contest, struct error *error) {
    const char *member = contest->games > 1      ? "games"
                         : contest->at_once > 1  ? "at_once"
                         : contest->turn_seconds ? "turn_seconds"
                         : contest->timeouts     ? "timeouts"
                         : contest->is_rated     ? "rated"
                                                 : NULL;
    return !member ||
           invalid_member(error, member,
                          "At real tables each pairing has one result, with no clock and no "
                          "rating: leave \"%s\" out.",
                          member);
}

static bool read_play(struct contest *contest, const json_t *json, struct error *error) {
    if (!member_either(json, "play", play_names, &contest->is_at_tables, error)) return false;
    contest->games = contest->at_once = 1;
    contest->is_manual = contest->is_at_tables;
    contest->turn_seconds = contest->is_at_tables ? 0 : USUAL_TURN_SECONDS;
    contest->timeouts = contest->is_at_tables ? 0 : USUAL_TIMEOUTS;
    return member_int(json, "games", 1, GAMES_MAX, &contest->games, error) &&
           member_int(json, "at_once", 1, AT_ONCE_MAX, &contest->at_once, error) &&
           member_int(json, "turn_seconds", 1, SECONDS_MAX, &contest->turn_seconds, error) &&
           member_int(json, "timeouts", 1, TIMEOUTS_MAX, &contest->timeouts, error) &&
           member_either(json, "advance", advance_names, &contest->is_manual, error) &&
           member_bool(json, "rated", &contest->is_rated, error) &&
           (!contest->is_at_tables || check_at_tables(contest, error));
}

static bool read_access(struct contest *contest, const json_t *json, struct error *error) {
    return member_either(json, "open_to", open_to_names, &contest->is_open_to_anyone, error) &&
           member_bool(json, "private", &contest->is_private, error) &&
           (!contest->is_private || !contest->is_open_to_anyone ||
            invalid_member(error, "open_to", "A private contest cannot be open to anyone."));
}

static json_t *order_json(const struct order *order) {
    json_t *list = json_array();
    for (int i = 0; i < order->count; i++)
        json_array_append_new(list, json_string(tie_break_names[order->list[i]]));
    return list;
}

/* Puts them into its setup with their defaults, which one stored by an earlier version may lack. */
static bool read_terms(struct contest *contest, const json_t *json, struct error *error) {
    json_t *setup = contest->setup;
    if (!read_format(contest, json, error) || !read_play(contest, json, error) ||
        !read_access(contest, json, error))
        return false;
    member_put(setup, "format", json_string(format_names[contest->format - formats]));
    member_put(setup, "sides", json_integer(contest->sides));
    member_put(setup, "play", json_string(play_names[contest->is_at_tables]));
    member_put(setup, "rounds", member_positive(contest->rounds));
    member_put(setup, "games", json_integer(contest->games));
    member_put(setup, "at_once", json_integer(contest->at_once));
    member_put(setup, "turn_seconds", member_positive(contest->turn_seconds));
    member_put(setup, "timeouts", member_positive(contest->timeouts));
    member_put(setup, "advance", json_string(advance_names[contest->is_manual]));
    member_put(setup, "order", order_json(&contest->order));
    member_put(setup, "late_entry", json_boolean(contest->takes_late_entries));
    member_put(setup, "open_to", json_string(open_to_names[contest->is_open_to_anyone]));
    member_put(setup, "private", json_boolean(contest->is_private));
    member_put(setup, "rated", json_boolean(contest->is_rated));
    member_put(setup, "from", json_incref(member_get(json, "from")));
    return true;
}

static bool read_name(struct contest *contest, json_t *body, struct error *error) {
    char name[TITLE_SIZE];
    if (!setup_read_text(body, "name", TITLE_CHARACTERS, name, error)) return false;
    member_put(contest->setup, "name", json_string(name));
    return *name || invalid_member(error, "name", "A contest needs a \"name\" that can be seen.");
}

/* Of the ruleset and any preset that `terms` name. Two sides take as few seats as the options
 * allow, which is four in pairs. */
static bool read_table(const struct contest *contest, const json_t *terms, json_t *options,
                       int sides, struct game *table, struct error *error) {
    json_t *seats = sides > 2 ? json_array() : NULL;
    for (int side = 0; seats && side < sides; side++)
        json_array_append_new(seats, json_pack("{s:s}", "kind", "open"));
    json_t *request =
        json_pack("{s:O*, s:O*, s:O*, s:o*}", "ruleset", member_get(terms, "ruleset"), "preset",
                  member_get(terms, "preset"), "options", options, "seats", seats);
    *table = (struct game){.turn_seconds = contest->turn_seconds,
                           .timeouts = contest->timeouts,
                           .is_private = contest->is_private};
    bool is_sound = setup_read(table, request, "position", error) &&
                    (contest->is_at_tables || rated_check_dice(table, error));
    json_decref(request);
    for (int seat = 0; seat < SEATS_MAX; seat++) table->seats[seat].kind = SEAT_OPEN;
    if (!is_sound) error_rename(error, "seats", "sides");
    return is_sound && (match_standing(&table->latest).sides == sides ||
                        invalid_member(error, "options",
                                       "These options make games of %d sides, but \"sides\" is %d.",
                                       match_standing(&table->latest).sides, sides));
}

bool contest_table(const struct contest *contest, int sides, struct game *table,
                   struct error *error) {
    json_t *options = sides == contest->sides
                          ? member_get(contest->setup, "options")
                          : json_array_get(member_get(contest->stored, "short_options"), sides - 2);
    return (read_table(contest, contest->setup, options, sides, table, error) &&
            table->seat_count == sides * contest->side_size) ||
           fail(error, ERROR_GAME_OVER, "This version no longer allows this contest's set-up.");
}

/* Every table plays by the contest's options, though its own seats might have other defaults. But a
 * list of something for each seat, such as its colour, is only kept if it was `given`, less its
 * last items. */
static json_t *options_for_fewer(const struct contest *contest, const json_t *given, int fewer) {
    json_t *options = json_object(), *value;
    const char *name;
    json_object_foreach (member_get(contest->setup, "options"), name, value) {
        if (json_is_array(value) && !member_get(given, name)) continue;
        json_t *copy = json_deep_copy(value);
        while ((int)json_array_size(copy) > fewer) json_array_remove(copy, (size_t)fewer);
        member_put(options, name, copy);
    }
    return options;
}

/* Entrants seldom fill every table, so the options must do for any number of sides from two. */
static bool read_short_tables(struct contest *contest, json_t *body, struct error *error) {
    json_t *list = json_array();
    member_put(contest->stored, "short_options", list);
    for (int sides = 2; sides < contest->sides; sides++) {
        struct game table;
        json_t *options = options_for_fewer(contest, member_get(body, "options"), sides);
        bool is_sound = read_table(contest, body, options, sides, &table, error);
        json_decref(options);
        if (!is_sound) {
            error_precede(error, "A short table, of %d, could not play with these options.", sides);
            COPY_STRING(error->pointer, "/options");
            return false;
        }
        json_array_append_new(list, game_options_json(&table));
    }
    return true;
}

bool contest_read_request(struct contest *contest, json_t *body, struct error *error) {
    const char *const *members =
        NAMES("name", "ruleset", "preset", "options", "format", "sides", "play", "rounds", "games",
              "at_once", "turn_seconds", "timeouts", "advance", "order", "late_entry", "open_to",
              "private", "rated", "from");
    struct game table;
    contest->setup = json_object();
    contest->stored = json_pack("{s:o, s:i}", "shown", contest->setup, "share", contest->share);
    if (!member_only(body, members, error) || !read_name(contest, body, error) ||
        !read_terms(contest, body, error) ||
        !read_table(contest, body, member_get(body, "options"), contest->sides, &table, error))
        return false;
    contest->side_size = table.seat_count / contest->sides;
    SECRET_FILL(contest->invite);
    member_put(contest->stored, "invite", json_string(contest->invite));
    member_put(contest->setup, "ruleset", json_string(table.latest.ruleset->name));
    member_put(contest->setup, "options", game_options_json(&table));
    member_put(contest->setup, "pairs", json_boolean(contest->side_size == PAIR));
    return read_short_tables(contest, body, error);
}

bool contest_read_changes(struct contest *contest, json_t *body, struct error *error) {
    json_t *terms = json_copy(contest->setup), *value;
    const char *name;
    json_object_foreach (body, name, value) {
        if (!json_is_null(value)) json_object_set(terms, name, value);
    }
    bool is_sound = (!member_get(body, "name") || read_name(contest, body, error)) &&
                    read_terms(contest, terms, error);
    json_decref(terms);
    return is_sound;
}

bool contest_read_row(struct contest *contest, const struct contest_row *row, struct error *error) {
    *contest = (struct contest){row->number,
                                .round = row->round,
                                .version = row->version,
                                .due = row->due,
                                .corrections = row->corrections,
                                .is_stopped = row->is_stopped};
    COPY_STRING(contest->id, row->id);
    contest->stored = member_parse(row->setup, strlen(row->setup), error);
    contest->setup = member_get(contest->stored, "shown");
    contest->side_size = json_is_true(member_get(contest->setup, "pairs")) ? PAIR : 1;
    COPY_STRING(contest->invite, member_text(contest->stored, "invite"));
    int status = STATUS_WAITING;
    bool is_sound = contest->stored && member_required(contest->setup, "name", error) &&
                    member_int(contest->stored, "share", 0, SHARES - 1, &contest->share, error) &&
                    read_terms(contest, contest->setup, error) &&
                    value_choice(row->status, "status", status_names, &status, error);
    contest->status = (enum status)status;
    return is_sound;
}
