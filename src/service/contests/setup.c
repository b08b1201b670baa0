/* The part of a contest that never changes. It is stored as clients are shown it, with what the
 * server decided. Its options are not judged again until a game is to be made. */
#include "service/contests/contest.h"

#include "base/member.h"
#include "service/contests/schedule.h"
#include "service/game/rated.h"
#include "service/game/setup.h"

#include <string.h>

enum { TITLE_CHARACTERS = 80, GAMES_MAX = 1000, USUAL_TURN_SECONDS = 60 };

/* Each in the order of false and true. */
static const char *const format_names[] = {"round-robin", "swiss", NULL};
static const char *const advance_names[] = {"auto", "manual", NULL};

static bool read_format(struct contest *contest, const json_t *json, struct error *error) {
    int is_swiss = false;
    if (!member_choice(json, "format", format_names, &is_swiss, error) ||
        !member_int(json, "rounds", 1, ENTRANTS_MAX - 1, &contest->swiss_rounds, error))
        return false;
    return is_swiss == (contest->swiss_rounds > 0) ||
           invalid_member(error, "rounds",
                          is_swiss ? "A Swiss needs \"rounds\": how many each entrant plays."
                                   : "Only a Swiss takes \"rounds\". A round robin has as many as "
                                     "it takes for everybody to meet.");
}

static bool read_terms(struct contest *contest, const json_t *json, struct error *error) {
    int is_manual = false, is_open = false;
    contest->games = contest->at_once = 1;
    bool is_sound = read_format(contest, json, error) &&
                    member_int(json, "games", 1, GAMES_MAX, &contest->games, error) &&
                    member_int(json, "at_once", 1, AT_ONCE_MAX, &contest->at_once, error) &&
                    member_choice(json, "advance", advance_names, &is_manual, error) &&
                    member_choice(json, "open_to", open_to_names, &is_open, error) &&
                    member_bool(json, "rated", &contest->is_rated, error);
    contest->is_manual = is_manual;
    contest->is_open_to_anyone = is_open;
    return is_sound;
}

static bool read_table(struct game *table, json_t *json, struct error *error) {
    json_t *request =
        json_pack("{s:i, s:i}", "turn_seconds", USUAL_TURN_SECONDS, "timeouts", USUAL_TIMEOUTS);
    for (const char *const *name = NAMES("ruleset", "options", "turn_seconds", "timeouts"); *name;
         name++)
        if (member_get(json, *name)) json_object_set(request, *name, member_get(json, *name));
    *table = (struct game){0};
    bool is_sound = setup_read(table, request, "position", error) && rated_check_dice(table, error);
    json_decref(request);
    for (int seat = 0; seat < SEATS_MAX; seat++) table->seats[seat].kind = SEAT_OPEN;
    return is_sound && (match_standing(&table->latest).sides == 2 ||
                        invalid_member(error, "options",
                                       "A contest's games have two sides: two seats, or two pairs. "
                                       "These options make %d.",
                                       table->seat_count));
}

bool contest_table(const struct contest *contest, struct game *table, struct error *error) {
    return (read_table(table, contest->setup, error) &&
            table->seat_count == 2 * contest->side_size) ||
           fail(error, ERROR_GAME_OVER, "This version no longer allows this contest's set-up.");
}

static json_t *setup_json(const struct contest *contest, const char *name,
                          const struct game *table) {
    json_t *json = json_object();
    member_put(json, "name", json_string(name));
    member_put(json, "ruleset", json_string(table->latest.ruleset->name));
    member_put(json, "options", game_options_json(table));
    member_put(json, "pairs", json_boolean(contest->side_size == PAIR));
    member_put(json, "format", json_string(format_names[contest->swiss_rounds > 0]));
    member_put(json, "rounds", member_positive(contest->swiss_rounds));
    member_put(json, "games", json_integer(contest->games));
    member_put(json, "at_once", json_integer(contest->at_once));
    member_put(json, "turn_seconds", json_integer(table->turn_seconds));
    member_put(json, "timeouts", json_integer(table->timeouts));
    member_put(json, "advance", json_string(advance_names[contest->is_manual]));
    member_put(json, "open_to", json_string(open_to_names[contest->is_open_to_anyone]));
    member_put(json, "rated", json_boolean(contest->is_rated));
    return json;
}

static void add_contest(struct change *change, struct contest *contest) {
    struct text stored = {0};
    contest->number = change_next_number();
    SECRET_FILL(contest->id);
    SECRET_FILL(contest->invite);
    text_add_json(&stored, json_pack("{s:O, s:s, s:i}", "shown", contest->setup, "invite",
                                     contest->invite, "share", contest->share));
    append_contest(&change->append, &(struct contest_row){contest->number, contest->id, stored.data,
                                                          .status = status_names[contest->status]});
    text_free(&stored);
}

bool plan_contest(struct change *change, struct contest *contest, json_t *body, struct token *token,
                  struct error *error) {
    const char *const *members =
        NAMES("name", "ruleset", "options", "format", "rounds", "games", "at_once", "turn_seconds",
              "timeouts", "advance", "open_to", "rated");
    char name[TITLE_CHARACTERS * UTF8_MAX + 1];
    struct game table;
    if (!member_only(body, members, error) ||
        !setup_read_text(body, "name", TITLE_CHARACTERS, name, error) ||
        !(*name || invalid_member(error, "name", "A contest needs a \"name\" that can be seen.")) ||
        !read_table(&table, body, error) || !read_terms(contest, body, error) ||
        !token_provide(token, error))
        return false;
    contest->side_size = table.seat_count / 2;
    contest->setup = setup_json(contest, name, &table);
    add_contest(change, contest);
    contest_add_deed(change, contest,
                     (struct entry_row){.deed = ORGANISED, .account = token->account.id});
    return true;
}

bool contest_read_row(struct contest *contest, const struct contest_row *row, struct error *error) {
    *contest = (struct contest){row->number, .round = row->round, .version = row->version,
                                .due = row->due};
    COPY_STRING(contest->id, row->id);
    json_t *stored = member_parse(row->setup, strlen(row->setup), error);
    int status = STATUS_WAITING;
    contest->setup = json_incref(member_get(stored, "shown"));
    contest->side_size = json_is_true(member_get(contest->setup, "pairs")) ? PAIR : 1;
    COPY_STRING(contest->invite, member_text(stored, "invite"));
    bool is_sound = stored && member_required(contest->setup, "name", error) &&
                    member_int(stored, "share", 0, SHARES - 1, &contest->share, error) &&
                    read_terms(contest, contest->setup, error) &&
                    value_choice(row->status, "status", status_names, &status, error);
    contest->status = (enum status)status;
    json_decref(stored);
    return is_sound;
}
