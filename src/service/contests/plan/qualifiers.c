#include "service/contests/plan/qualifiers.h"

#include "base/member.h"
#include "service/contests/standings.h"
#include "store/challenges.h"
#include "store/limit.h"

static bool load_source(struct progress *source, const char *id, const struct token *token,
                        struct error *error) {
    struct contest *contest = &source->contest;
    if (!token_require(token, error) || !store_may_read(READ_MUCH, error) ||
        !contest_find(contest, id, error) || !contest_read_entries(contest, error) ||
        !contest_require_visible(contest, token, NULL, error) ||
        !contest_require_organiser(contest, token, "take its best into another", error))
        return false;
    if (contest->status != STATUS_FINISHED)
        return fail(error, ERROR_GAME_IN_PROGRESS,
                    "That contest is not over. Finish it, or stop it, before taking its best.");
    return progress_read(source, error);
}

/* Nobody is entered who has left it or the server, or has blocked its organiser. */
static bool is_willing(const struct contest *source, const struct entry *entry, bool *is,
                       struct error *error) {
    *is = !entry->is_out;
    for (int i = 0; *is && i < entry->people_count; i++) {
        struct account account = entry->people[i].account;
        bool has_blocked = false;
        if (!lookup_accounts(&account, 1, AS_STORED, error) ||
            !store_has_blocked(account.id, source->organiser, &has_blocked, error))
            return false;
        *is = !account.is_banned && !account.is_erased && !has_blocked;
    }
    return true;
}

static bool choose(struct qualifiers *qualifiers, int top, struct error *error) {
    struct standings standings;
    bool is_read = true;
    standings_of(&qualifiers->source, &standings);
    for (int i = 0; is_read && i < standings.count && qualifiers->count < top; i++) {
        bool is_in = false;
        is_read = is_willing(&qualifiers->source.contest, standings.places[i].entry, &is_in, error);
        if (is_in) qualifiers->entries[qualifiers->count++] = standings.places[i].entry;
    }
    standings_free(&standings);
    return is_read && (qualifiers->count == top ||
                       invalid_member(error, "top", "That contest has only %d entrants left.",
                                      qualifiers->count));
}

static bool check_fit(const struct contest *contest, const struct entry *entry,
                      struct error *error) {
    struct game table;
    if (*entry->name)
        return contest->is_at_tables ||
               invalid(error,
                       "\"%.100s\" was entered by name alone, and so needs \"play\": \"tables\".",
                       entry->name);
    if (*entry->level)
        return (!contest->is_at_tables ||
                invalid(error, "A CPU is among them, and cannot play at a real table.")) &&
               contest_table(contest, contest->sides, &table, error) &&
               cpu_find_level(table.latest.ruleset, entry->level, &table.seats[0].level, error);
    return entry->people_count == contest->side_size ||
           invalid(error, "One of the two contests is played in pairs, and the other is not.");
}

bool qualifiers_read(struct qualifiers *qualifiers, const struct contest *contest,
                     const struct token *token, struct error *error) {
    json_t *from = member_get(contest->setup, "from");
    const char *id = NULL;
    int top = 0;
    if (!from) return true;
    if (!member_only(from, NAMES("contest", "top"), error) ||
        !member_required(from, "contest", error) ||
        !member_string(from, "contest", 1, TITLE_CHARACTERS, &id, error) ||
        !member_required(from, "top", error) ||
        !member_int(from, "top", 2, ENTRANTS_MAX, &top, error))
        return fail_in(error, "from");
    bool is_sound =
        load_source(&qualifiers->source, id, token, error) && choose(qualifiers, top, error);
    for (int i = 0; is_sound && i < qualifiers->count; i++)
        is_sound = check_fit(contest, qualifiers->entries[i], error);
    return is_sound || (error->code == ERROR_INVALID_REQUEST && fail_in(error, "from"));
}

void qualifiers_enter(struct change *change, struct contest *contest,
                      const struct qualifiers *qualifiers) {
    for (int i = 0; i < qualifiers->count; i++) {
        const struct entry *entry = qualifiers->entries[i];
        struct entry_row deed = {.entry = i + 1,
                                 .deed = ENTERED,
                                 .level = text_or_null(entry->level),
                                 .name = text_or_null(entry->name)};
        if (!entry->people_count) contest_add_deed(change, contest, deed);
        for (int nth = 0; nth < entry->people_count; nth++) {
            const struct entrant *person = &entry->people[nth];
            deed.account = person->account.id;
            deed.player_id = person->account.player.id;
            deed.player_name = person->account.player.name;
            deed.partner = text_or_null(entry->people[!nth].account.player.id);
            deed.is_auto = person->is_auto;
            append_unless_barred(&change->append, deed.account);
            contest_add_deed(change, contest, deed);
        }
    }
}
