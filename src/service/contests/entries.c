#include "service/contests/entries.h"

#include "base/member.h"
#include "service/accounts/names.h"
#include "service/contests/schedule.h"
#include "service/game/setup.h"

#include <string.h>

enum {
    CPUS_MAX = 4,
    DEEDS_MAX = 2000, /* bounded, since all are read whenever the contest is */
    WORD_CHARACTERS = 200,
};

static bool require_waiting(const struct contest *contest, struct error *error) {
    return contest->status == STATUS_WAITING ||
           fail(error, ERROR_ENTRIES_CLOSED, "The contest has started, so its entries are closed.");
}

static int count_remaining(const struct contest *contest, bool only_cpus) {
    int count = 0;
    for (int i = 0; i < contest->entry_count; i++)
        count += !contest->entries[i].left_at && (!only_cpus || *contest->entries[i].level);
    return count;
}

static bool require_room(const struct contest *contest, struct error *error) {
    if (count_remaining(contest, false) >= ENTRANTS_MAX)
        return fail(error, ERROR_CONTEST_FULL, "A contest takes at most %d entrants.",
                    ENTRANTS_MAX);
    return contest->deeds <= DEEDS_MAX ||
           fail(error, ERROR_CONTEST_FULL,
                "A contest's entries may change %d times. Start it, or create another.", DEEDS_MAX);
}

static bool enter_cpu(struct change *change, struct contest *contest, json_t *body,
                      const struct token *token, struct error *error) {
    struct game table;
    struct seat seat = {.kind = SEAT_CPU};
    if (!contest_is_organiser(contest, token))
        return fail(error, ERROR_WRONG_TOKEN, "Only the contest's organiser may enter a CPU.");
    if (!member_only(body, NAMES("level", "invite"), error) ||
        !contest_table(contest, &table, error) ||
        !setup_read_level(table.latest.ruleset, body, &seat, error) ||
        !require_waiting(contest, error) || !require_room(contest, error))
        return false;
    if (count_remaining(contest, true) >= CPUS_MAX)
        return fail(error, ERROR_CONTEST_FULL, "A contest takes at most %d CPUs.", CPUS_MAX);
    contest_add_deed(change, contest,
                     (struct entry_row){.entry = contest->entry_count + 1,
                                        .deed = ENTERED,
                                        .account = "",
                                        .level = seat.level_name});
    return true;
}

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

/* NULL if they have none, or have withdrawn it. */
static const struct entry *live_entry_of(const struct contest *contest,
                                         const struct account *account) {
    const struct entry *entry = contest_entry_of(contest, account->id);
    return entry && !entry->left_at ? entry : NULL;
}

/* Whether that player is in the entry, or is the one it waits for. */
static bool involves(const struct entry *entry, const struct account *account) {
    return strcmp(entry->partner, account->player.id) == 0 ||
           strcmp(entry->people[0].account.id, account->id) == 0;
}

static void withdraw(struct change *change, struct contest *contest, int number) {
    contest_add_deed(change, contest,
                     (struct entry_row){.entry = number, .deed = WITHDREW, .account = ""});
}

/* Somebody who is still waiting for a partner may name another instead. */
static bool take_place(struct change *change, struct contest *contest, struct entry_row deed,
                       const struct account *account, const struct account *partner,
                       struct error *error) {
    const struct entry *own = live_entry_of(contest, account);
    const struct entry *theirs = live_entry_of(contest, partner);
    if (own && contest_is_whole(contest, own))
        return invalid_member(error, "partner",
                              "You have entered with another partner. Withdraw entry %d first.",
                              own->number);
    if (theirs && contest_is_whole(contest, theirs))
        return invalid_member(error, "partner", "\"%s\" has entered with another partner.",
                              partner->player.name);
    deed.entry = theirs && involves(theirs, account) ? theirs->number : contest->entry_count + 1;
    if (own) withdraw(change, contest, own->number);
    if (deed.entry > contest->entry_count && !require_room(contest, error)) return false;
    contest_add_deed(change, contest, deed);
    return true;
}

static bool enter_player(struct change *change, struct contest *contest, json_t *body,
                         const struct token *token, struct error *error) {
    const struct account *account = &token->account;
    const struct entry *own = live_entry_of(contest, account);
    struct account partner = {0};
    struct entry_row deed = {.deed = ENTERED,
                             .account = token->account.id,
                             .player_id = account->player.id,
                             .player_name = account->player.name};
    if (!token_require_player(token, error) ||
        !member_only(body, NAMES("invite", "auto", "partner", "level"), error) ||
        (!own && !check_invite(contest, body, token, error)) ||
        !member_bool(body, "auto", &deed.is_auto, error) ||
        !find_partner(contest, body, token, &partner, error))
        return false;
    bool is_repeat = own && involves(own, &partner) &&
                     (contest->status == STATUS_WAITING || contest_is_whole(contest, own));
    deed.partner = text_or_null(partner.player.id);
    return is_repeat || (require_waiting(contest, error) &&
                         take_place(change, contest, deed, account, &partner, error));
}

bool plan_entry(struct change *change, struct contest *contest, json_t *body,
                const struct token *token, struct error *error) {
    if (!token_require(token, error)) return false;
    bool has_entered = member_get(body, "level")
                           ? enter_cpu(change, contest, body, token, error)
                           : enter_player(change, contest, body, token, error);
    if (has_entered && !change_is_empty(change)) contest_seal(change, contest, 0);
    return has_entered;
}

void plan_withdrawal_of(struct change *change, struct contest *contest, const struct entry *entry) {
    withdraw(change, contest, entry->number);
    contest_seal(change, contest, contest->status == STATUS_PLAYING);
}

bool plan_withdrawal(struct change *change, struct contest *contest, const char *entry,
                     const struct token *token, struct error *error) {
    long long number;
    if (!token_require(token, error)) return false;
    if (!text_to_number(entry, 1, contest->entry_count, &number))
        return fail(error, ERROR_NOT_FOUND,
                    "There is no entry \"%s\". The contest's standings give each one's number.",
                    entry);
    const struct entry *leaving = contest_entry(contest, (int)number);
    if (!contest_is_organiser(contest, token) && !entry_has(leaving, token->account.id))
        return fail(error, ERROR_WRONG_TOKEN,
                    "That takes the token of the entrant, or of the contest's organiser.");
    if (leaving->left_at) return true;
    if (contest->status == STATUS_FINISHED)
        return fail(error, ERROR_GAME_OVER,
                    "The contest is over, so its standings stay as they are.");
    plan_withdrawal_of(change, contest, leaving);
    return true;
}
