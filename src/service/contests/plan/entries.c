/* Entering a contest, withdrawing from it and coming back. */
#include "service/contests/plan/plan.h"

#include "base/member.h"
#include "base/memory.h"
#include "base/name.h"
#include "service/accounts/names.h"
#include "service/game/setup.h"

#include <limits.h>
#include <string.h>

/* Every entry is read whenever the contest is, so those that are gone are bounded too. */
enum { CPUS_MAX = 4, GONE_KEPT = 100, BARRED_MAX = 500, WORD_CHARACTERS = 200 };

typedef bool entry_test(const struct entry *entry);

static bool holds_place(const struct entry *entry) {
    return !entry_is_gone(entry);
}

static bool is_cpu(const struct entry *entry) {
    return *entry->level && holds_place(entry);
}

static bool is_forgettable(const struct entry *entry) {
    return entry_is_gone(entry) && !entry_is_barred(entry);
}

static int count_entries(const struct contest *contest, entry_test *test) {
    int count = 0;
    for (int i = 0; i < contest->entry_count; i++) count += test(&contest->entries[i]);
    return count;
}

static bool require_open(const struct contest *contest, struct error *error) {
    return contest_takes_entries(contest) ||
           fail(error, ERROR_ENTRIES_CLOSED, "The contest %s, so its entries are closed.",
                contest->takes_late_entries ? "has no round to come" : "has started");
}

static bool require_room(const struct contest *contest, bool is_for_cpu, struct error *error) {
    int entrants = count_entries(contest, holds_place);
    if (!require_open(contest, error)) return false;
    if (entrants >= ENTRANTS_MAX)
        return fail(error, ERROR_CONTEST_FULL, "A contest takes at most %d entrants.",
                    ENTRANTS_MAX);
    if (is_for_cpu && count_entries(contest, is_cpu) >= CPUS_MAX)
        return fail(error, ERROR_CONTEST_FULL, "A contest takes at most %d CPUs.", CPUS_MAX);
    return !contest->round || rounds_check_size(contest, entrants + 1, ERROR_CONTEST_FULL, error);
}

/* The oldest that is gone makes way, so no number of comings and goings can fill the contest. */
static bool add_entry(struct change *change, struct contest *contest, struct entry_row deed,
                      struct error *error) {
    if (!require_room(contest, deed.level, error)) return false;
    if (count_entries(contest, entry_is_barred) >= BARRED_MAX)
        return fail(error, ERROR_CONTEST_FULL,
                    "Its organiser has removed %d entries, so it takes no new ones.", BARRED_MAX);
    if (count_entries(contest, is_forgettable) > GONE_KEPT) {
        const struct entry *oldest = contest->entries;
        while (!is_forgettable(oldest)) oldest++;
        append_no_entry(&change->append, contest->number, oldest->number);
    }
    deed.deed = ENTERED;
    deed.entry = contest_next_entry(contest);
    contest_add_deed(change, contest, deed);
    return true;
}

static bool bring_back(struct change *change, struct contest *contest, const struct entry *entry,
                       struct error *error) {
    if (entry->returns == RETURNS_MAX)
        return fail(error, ERROR_LIMIT_REACHED, "An entry may come back at most %d times.",
                    RETURNS_MAX);
    contest_add_deed(change, contest, (struct entry_row){.entry = entry->number, .deed = RETURNED});
    return true;
}

/* The organiser's entries. */

static bool enter_cpu(struct change *change, struct contest *contest, json_t *body,
                      struct error *error) {
    struct game table;
    struct seat seat = {.kind = SEAT_CPU};
    if (contest->is_at_tables)
        return invalid_member(error, "level", "A CPU cannot play at a real table.");
    return contest_table(contest, contest->sides, &table, error) &&
           setup_read_level(table.latest.ruleset, body, &seat, error) &&
           add_entry(change, contest, (struct entry_row){.level = seat.level_name}, error);
}

/* One in the standings whose name could be taken for this, or NULL. */
static const struct entry *find_namesake(const struct contest *contest, const char *name) {
    for (int i = 0; i < contest->entry_count; i++) {
        const struct entry *entry = &contest->entries[i];
        const char *other =
            entry->people_count == 1 ? entry->people[0].account.player.name : entry->name;
        if (entry_takes_part(entry) && *other && names_share_key(name, other)) return entry;
    }
    return NULL;
}

static bool enter_name(struct change *change, struct contest *contest, json_t *body,
                       struct error *error) {
    char name[TITLE_SIZE];
    if (!setup_read_text(body, "name", TITLE_CHARACTERS, name, error)) return false;
    if (!*name) return invalid_member(error, "name", "An entry needs a \"name\" that can be seen.");
    const struct entry *namesake = find_namesake(contest, name);
    if (!namesake) return add_entry(change, contest, (struct entry_row){.name = name}, error);
    if (strcmp(namesake->name, name) != 0)
        return fail(error, ERROR_NAME_TAKEN,
                    "Entry %d has that name, or nearly. If this is somebody else, add to the name.",
                    namesake->number) ||
               fail_in(error, "name");
    return !namesake->is_out ||
           (require_open(contest, error) && bring_back(change, contest, namesake, error));
}

/* A name or a CPU that is gone is simply entered again. */
static bool reinstate(struct change *change, struct contest *contest, json_t *body,
                      struct error *error) {
    int number = 0;
    if (!member_int(body, "entry", 1, INT_MAX, &number, error)) return false;
    const struct entry *entry = contest_entry(contest, number);
    if (entry && !entry->is_out) return true;
    if (!entry || is_forgettable(entry))
        return invalid_member(error, "entry", "There is no entry %d to bring back.", number);
    if (!entry->is_removed)
        return fail(error, ERROR_WRONG_TOKEN, "Entry %d withdrew itself, so only it may come back.",
                    number);
    if (contest->status == STATUS_FINISHED)
        return fail(error, ERROR_GAME_OVER,
                    "The contest is over. Its results can still be corrected.");
    return (!entry_is_gone(entry) || require_room(contest, false, error)) &&
           bring_back(change, contest, entry, error);
}

/* Players' own. */

static bool check_invite(const struct contest *contest, json_t *body, const struct token *token,
                         struct error *error) {
    const char *invite = "";
    if (!member_string(body, "invite", 0, WORD_CHARACTERS, &invite, error)) return false;
    return contest->is_open_to_anyone || contest_is_organiser(contest, token) ||
           (member_required(body, "invite", error) &&
            (secret_matches(contest->invite, invite) ||
             fail(error, ERROR_WRONG_INVITE,
                  "That is not this contest's invite. Ask its organiser.")));
}

static bool find_partner(const struct contest *contest, json_t *body, const struct token *token,
                         struct account *partner, struct error *error) {
    const char *given = NULL;
    if (!member_string(body, "partner", 1, WORD_CHARACTERS, &given, error)) return false;
    if (contest->side_size != PAIR)
        return !given || invalid_member(error, "partner", "This contest is not played in pairs.");
    if (!given)
        return invalid_member(error, "partner",
                              "This contest is played in pairs: give your \"partner\", by id or by "
                              "name, and have them name you.");
    if (!account_find_player(partner, given, error) ||
        (!*partner->id && !names_find_player(partner, given, error)))
        return false;
    if (!*partner->id || partner->is_banned)
        return invalid_member(error, "partner", "There is no player \"%.100s\".", given);
    return strcmp(partner->id, token->account.id) != 0 ||
           invalid_member(error, "partner", "Your partner must be another player.");
}

/* NULL if they have none, or it is gone. */
static const struct entry *held_entry_of(const struct contest *contest,
                                         const struct account *account) {
    const struct entry *entry = contest_entry_of(contest, account->id);
    return entry && holds_place(entry) ? entry : NULL;
}

/* Whether that player is in the entry, or is the one it waits for. */
static bool involves(const struct entry *entry, const struct account *account) {
    return strcmp(entry->partner, account->player.id) == 0 ||
           strcmp(entry->people[0].account.id, account->id) == 0;
}

/* Somebody who is still waiting for a partner may name another instead. */
static bool take_place(struct change *change, struct contest *contest, struct entry_row deed,
                       const struct account *account, const struct account *partner,
                       struct error *error) {
    const struct entry *own = held_entry_of(contest, account);
    const struct entry *theirs = held_entry_of(contest, partner);
    if (own && own->is_whole)
        return invalid_member(error, "partner", "You are in entry %d, with another partner.",
                              own->number);
    if (theirs && theirs->is_whole)
        return invalid_member(error, "partner", "\"%s\" has entered with another partner.",
                              partner->player.name);
    deed.entry = theirs && involves(theirs, account) ? theirs->number : 0;
    if (own)
        contest_add_deed(change, contest,
                         (struct entry_row){.entry = own->number, .deed = WITHDREW});
    if (!deed.entry) return add_entry(change, contest, deed, error);
    contest_add_deed(change, contest, deed);
    return true;
}

static bool enter_player(struct change *change, struct contest *contest, json_t *body,
                         const struct token *token, struct error *error) {
    const struct account *account = &token->account;
    const struct entry *latest = contest_entry_of(contest, account->id);
    const struct entry *own = held_entry_of(contest, account);
    struct account partner = {0};
    struct entry_row deed = {.deed = ENTERED,
                             .account = token->account.id,
                             .player_id = account->player.id,
                             .player_name = account->player.name};
    if (!token_require_player(token, error) ||
        !member_only(body, NAMES("invite", "auto", "partner", "level", "name", "entry"), error) ||
        (!own && !check_invite(contest, body, token, error)) ||
        !member_bool(body, "auto", &deed.is_auto, error) ||
        !find_partner(contest, body, token, &partner, error))
        return false;
    if (latest && latest->is_removed)
        return fail(
            error, ERROR_WRONG_TOKEN,
            "The organiser has withdrawn you from this contest, and only they can bring you back.");
    bool is_same = own && involves(own, &partner);
    if (is_same && !own->is_out && (own->is_whole || contest_takes_entries(contest))) return true;
    deed.partner = text_or_null(partner.player.id);
    return require_open(contest, error) &&
           (is_same ? bring_back(change, contest, own, error)
                    : take_place(change, contest, deed, account, &partner, error));
}

static bool enter(struct change *change, struct contest *contest, json_t *body,
                  const struct token *token, struct error *error) {
    static const struct {
        const char *member;
        bool (*plan)(struct change *, struct contest *, json_t *, struct error *);
    } ways[] = {{"level", enter_cpu}, {"name", enter_name}, {"entry", reinstate}};
    if (member_get(body, "name") && !contest->is_at_tables)
        return invalid_member(error, "name",
                              "Online, players enter with their own tokens and names.");
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        if (member_get(body, ways[i].member))
            return contest_require_organiser(contest, token, "enter others", error) &&
                   member_only(body, NAMES(ways[i].member, "invite"), error) &&
                   ways[i].plan(change, contest, body, error);
    return enter_player(change, contest, body, token, error);
}

bool plan_entry(struct change *change, struct contest *contest, json_t *body,
                const struct token *token, struct error *error) {
    if (!token_require(token, error) || !enter(change, contest, body, token, error)) return false;
    if (!change_is_empty(change)) contest_seal(change, contest, 0);
    return true;
}

/* Leaving. */

static void withdraw(struct change *change, struct contest *contest, int number, const char *deed) {
    contest_add_deed(change, contest, (struct entry_row){.entry = number, .deed = deed});
    contest_seal(change, contest, contest->status == STATUS_PLAYING);
}

void plan_withdrawal_of(struct change *change, struct contest *contest, const struct entry *entry) {
    withdraw(change, contest, entry->number, WITHDREW);
}

bool plan_withdrawal(struct change *change, struct contest *contest, const char *entry,
                     const struct token *token, struct error *error) {
    long long number = 0;
    if (!token_require(token, error)) return false;
    const struct entry *leaving =
        text_to_number(entry, 1, INT_MAX, &number) ? contest_entry(contest, (int)number) : NULL;
    if (!leaving)
        return fail(error, ERROR_NOT_FOUND,
                    "There is no entry \"%s\". The contest's standings give each one's number.",
                    entry);
    bool is_own = entry_has(leaving, token->account.id);
    if (!is_own && !contest_is_organiser(contest, token))
        return fail(error, ERROR_WRONG_TOKEN,
                    "That takes the token of the entrant, or of the contest's organiser.");
    if (leaving->is_out) return true;
    if (contest->status == STATUS_FINISHED)
        return fail(error, ERROR_GAME_OVER,
                    "The contest is over, so its standings stay as they are.");
    withdraw(change, contest, leaving->number, is_own ? WITHDREW : WAS_REMOVED);
    return true;
}
