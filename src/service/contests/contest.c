#include "service/contests/contest.h"

#include "base/memory.h"
#include "base/name.h"
#include "service/contests/schedule.h"

#include <stdlib.h>
#include <string.h>

static void add_person(struct entry *entry, const struct entry_row *deed) {
    struct entrant *person = &entry->people[entry->people_count++];
    COPY_STRING(person->account.id, deed->account);
    COPY_STRING(person->account.player.id, deed->player_id);
    COPY_STRING(person->account.player.name, deed->player_name);
    name_clean(person->account.player.name);
    person->is_auto = deed->is_auto;
}

static void add_entry(struct contest *contest, const struct entry_row *deed) {
    contest->entries = memory_grow(contest->entries, contest->entry_count, sizeof(struct entry));
    struct entry *entry = &contest->entries[contest->entry_count++];
    *entry = (struct entry){.number = contest->entry_count};
    COPY_STRING(entry->partner, deed->partner);
    COPY_STRING(entry->level, deed->level);
    text_make_printable(entry->level);
}

static bool apply_entering(struct contest *contest, const struct entry_row *deed) {
    if (deed->entry == contest->entry_count + 1) add_entry(contest, deed);
    if (!contest_entry(contest, deed->entry)) return false;
    struct entry *entry = &contest->entries[deed->entry - 1];
    if (deed->level) return !entry->people_count && *entry->level;
    if (!deed->player_id || contest_is_whole(contest, entry)) return false;
    add_person(entry, deed);
    return true;
}

/* False if it makes no sense. */
static bool apply_deed(struct contest *contest, const struct entry_row *deed) {
    if (deed->nth != contest->deeds++) return false;
    if (!deed->nth) {
        COPY_STRING(contest->organiser, deed->account);
        return strcmp(deed->deed, ORGANISED) == 0;
    }
    if (strcmp(deed->deed, ENTERED) == 0) return apply_entering(contest, deed);
    if (strcmp(deed->deed, WITHDREW) != 0 || !contest_entry(contest, deed->entry)) return false;
    contest->entries[deed->entry - 1].left_at = deed->nth;
    contest->entries[deed->entry - 1].left_in = deed->round;
    return true;
}

static void apply_meeting(struct contest *contest, struct meeting meeting) {
    contest->meetings = memory_grow(contest->meetings, contest->meeting_count, sizeof meeting);
    contest->meetings[contest->meeting_count++] = meeting;
}

struct loading {
    struct contest *contest;
    struct error fault;
};

static void load_row(void *context, const struct contest_row *row) {
    struct loading *loading = context;
    contest_read_row(loading->contest, row, &loading->fault);
}

static void load_deed(void *context, const struct entry_row *deed) {
    struct loading *loading = context;
    if (!loading->fault.code && !apply_deed(loading->contest, deed))
        error_set(&loading->fault, ERROR_DAMAGED,
                  "Its row %d in entries is missing, or makes no sense.",
                  loading->contest->deeds - 1);
}

static bool is_entrant(const struct contest *contest, int number) {
    const struct entry *entry = contest_entry(contest, number);
    return entry && contest_takes_part(contest, entry);
}

static void load_meeting(void *context, const struct meeting *meeting) {
    struct loading *loading = context;
    const int *entries = meeting->entries;
    if (is_entrant(loading->contest, entries[0]) &&
        (entries[1] == BYE || is_entrant(loading->contest, entries[1])))
        apply_meeting(loading->contest, *meeting);
    else if (!loading->fault.code)
        error_set(&loading->fault, ERROR_DAMAGED, "Board %d of round %d has no such entrant.",
                  meeting->nth, meeting->round);
}

static bool check_loading(const struct loading *loading, struct error *error) {
    return !loading->fault.code || fail(error, ERROR_DAMAGED, "Contest %s cannot be read. %.300s",
                                        loading->contest->id, loading->fault.detail);
}

bool contest_find(struct contest *contest, const char *id, struct error *error) {
    struct loading loading = {.contest = contest};
    if (secret_could_be_id(id) && !store_find_contest(id, load_row, &loading, error)) return false;
    return *contest->id ? check_loading(&loading, error)
                        : fail(error, ERROR_NOT_FOUND,
                               "There is no contest \"%.60s\". GET /contests lists them.", id);
}

/* The contest, its entries and its meetings are read at different moments. Any change between them,
 * other than to a tally, moves the version on, so a plan from mixed reads is overtaken. */
bool contest_read_rest(struct contest *contest, int first_round, struct error *error) {
    struct loading loading = {.contest = contest};
    if (!store_read_entries(contest->number, load_deed, &loading, error)) return false;
    if (!contest->deeds || contest_count_entrants(contest) > ENTRANTS_MAX)
        error_set(&loading.fault, ERROR_DAMAGED, "It has too few rows in entries, or too many.");
    return (!contest->round || store_read_meetings(contest->id, first_round, contest->round,
                                                   load_meeting, &loading, error)) &&
           check_loading(&loading, error);
}

bool contest_load(struct contest *contest, const char *id, struct error *error) {
    return contest_find(contest, id, error) && contest_read_rest(contest, 1, error);
}

void contest_free(struct contest *contest) {
    json_decref(contest->setup);
    free(contest->entries);
    free(contest->meetings);
    *contest = (struct contest){0};
}

void contest_add_deed(struct change *change, struct contest *contest, struct entry_row deed) {
    deed.nth = contest->deeds;
    deed.round = contest->round;
    append_entry(&change->append, contest->number, &deed);
    apply_deed(contest, &deed);
}

void contest_add_meeting(struct change *change, struct contest *contest, struct meeting meeting) {
    append_meeting(&change->append, contest->id, &meeting);
    apply_meeting(contest, meeting);
}

void contest_seal(struct change *change, const struct contest *contest, int due) {
    COPY_STRING(change->contest.id, contest->id);
    change->contest.version = contest->version;
    change->contest.share = contest->share;
    append_contest_change(&change->append,
                          &(struct contest_row){.id = contest->id,
                                                .status = status_names[contest->status],
                                                .round = contest->round,
                                                .version = contest->version,
                                                .due = due});
}

bool contest_is_organiser(const struct contest *contest, const struct token *token) {
    return token->is_operator ||
           (*token->account.id && strcmp(contest->organiser, token->account.id) == 0);
}

const struct entry *contest_entry(const struct contest *contest, int number) {
    return number >= 1 && number <= contest->entry_count ? &contest->entries[number - 1] : NULL;
}

bool entry_has(const struct entry *entry, const char *account) {
    for (int i = 0; i < entry->people_count; i++)
        if (strcmp(entry->people[i].account.id, account) == 0) return true;
    return false;
}

/* Its latest, since it may have withdrawn and entered again. */
const struct entry *contest_entry_of(const struct contest *contest, const char *account) {
    for (int number = contest->entry_count; number; number--) {
        const struct entry *entry = contest_entry(contest, number);
        if (entry_has(entry, account)) return entry;
    }
    return NULL;
}

bool contest_is_whole(const struct contest *contest, const struct entry *entry) {
    return *entry->level || entry->people_count == contest->side_size;
}

bool contest_takes_part(const struct contest *contest, const struct entry *entry) {
    return contest_is_whole(contest, entry) && (!entry->left_at || entry->left_in);
}

int contest_count_entrants(const struct contest *contest) {
    int count = 0;
    for (int i = 0; i < contest->entry_count; i++)
        count += contest_takes_part(contest, &contest->entries[i]);
    return count;
}

int contest_count_rounds(const struct contest *contest) {
    return contest->swiss_rounds ? contest->swiss_rounds
                                 : schedule_rounds_for(contest_count_entrants(contest));
}

void tally_add(struct tally *tally, struct tally more) {
    tally->wins += more.wins;
    tally->ties += more.ties;
    tally->losses += more.losses;
    tally->voids += more.voids;
}

int tally_games(struct tally tally) {
    return tally.wins + tally.ties + tally.losses + tally.voids;
}

int tally_halves(struct tally tally) {
    return 2 * tally.wins + tally.ties;
}

bool meeting_is_off(const struct contest *contest, const struct meeting *meeting) {
    return meeting->entries[1] == BYE || contest_entry(contest, meeting->entries[0])->left_at ||
           contest_entry(contest, meeting->entries[1])->left_at;
}

bool meeting_is_over(const struct contest *contest, const struct meeting *meeting) {
    return tally_games(meeting->tally) >=
           (meeting_is_off(contest, meeting) ? meeting->begun : contest->games);
}
