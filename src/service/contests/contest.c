#include "service/contests/contest.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static int compare_number(const void *number, const void *entry) {
    return *(const int *)number - ((const struct entry *)entry)->number;
}

static struct entry *find_entry(const struct contest *contest, int number) {
    if (!contest->entry_count || number < 1) return NULL;
    return bsearch(&number, contest->entries, (size_t)contest->entry_count, sizeof(struct entry),
                   compare_number);
}

/* False if it makes no sense. */
static bool apply_deed(struct contest *contest, const struct entry_row *deed) {
    bool is_first = !contest->deeds;
    contest->deeds = deed->nth + 1;
    if (is_first) {
        COPY_STRING(contest->organiser, deed->account);
        return !deed->nth && strcmp(deed->deed, ORGANISED) == 0;
    }
    if (deed->entry >= contest_next_entry(contest)) {
        contest->entries =
            memory_grow(contest->entries, contest->entry_count, sizeof(struct entry));
        contest->entries[contest->entry_count++] = (struct entry){.number = deed->entry};
    }
    struct entry *entry = find_entry(contest, deed->entry);
    return entry && entry_apply(entry, deed, contest->side_size);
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
                  "Its row %d in entries makes no sense, or one before it is missing.", deed->nth);
}

bool contest_check_loading(const struct contest *contest, const struct error *fault,
                           struct error *error) {
    return !fault->code || fail(error, ERROR_DAMAGED, "Contest %s cannot be read. %.300s",
                                contest->id, fault->detail);
}

bool contest_find(struct contest *contest, const char *id, struct error *error) {
    struct loading loading = {.contest = contest};
    if (secret_could_be_id(id) && !store_find_contest(id, load_row, &loading, error)) return false;
    return *contest->id ? contest_check_loading(contest, &loading.fault, error)
                        : contest_missing(id, error);
}

/* The contest, its entries and its rounds are read at different moments. Any change between them,
 * other than a game's result, moves the version on, so a plan from mixed reads is overtaken. */
bool contest_read_entries(struct contest *contest, struct error *error) {
    struct loading loading = {.contest = contest};
    if (!store_read_entries(contest->number, load_deed, &loading, error)) return false;
    if (!contest->deeds && !contest->round) return contest_missing(contest->id, error);
    if (!contest->deeds || contest_count_entrants(contest) > ENTRANTS_MAX)
        error_set(&loading.fault, ERROR_DAMAGED, "It has too few rows in entries, or too many.");
    return contest_check_loading(contest, &loading.fault, error);
}

void contest_free(struct contest *contest) {
    json_decref(contest->stored);
    free(contest->entries);
    *contest = (struct contest){0};
}

void contest_add_deed(struct change *change, struct contest *contest, struct entry_row deed) {
    deed.nth = contest->deeds;
    deed.round = contest->round;
    if (!deed.account) deed.account = "";
    append_entry(&change->append, contest->number, &deed);
    apply_deed(contest, &deed);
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
                                                .due = due,
                                                .corrections = contest->corrections});
}

const struct entry *contest_entry(const struct contest *contest, int number) {
    return find_entry(contest, number);
}

/* Half pairs that it has given up may come after the entry that it completed. */
const struct entry *contest_entry_of(const struct contest *contest, const char *account) {
    const struct entry *given_up = NULL;
    for (int i = 0; i < contest->entry_count; i++) {
        const struct entry *entry = &contest->entries[i];
        if (!entry_has(entry, account)) continue;
        if (!entry_is_gone(entry) || entry_is_barred(entry)) return entry;
        given_up = entry;
    }
    return given_up;
}

int contest_next_entry(const struct contest *contest) {
    return contest->entry_count ? contest->entries[contest->entry_count - 1].number + 1 : 1;
}

int contest_count_entrants(const struct contest *contest) {
    int count = 0;
    for (int i = 0; i < contest->entry_count; i++) count += entry_takes_part(&contest->entries[i]);
    return count;
}

int contest_count_rounds(const struct contest *contest) {
    return contest->rounds
               ? contest->rounds
               : contest->format->most_rounds(contest_count_entrants(contest), contest->sides);
}

bool contest_takes_entries(const struct contest *contest) {
    return contest->status == STATUS_WAITING ||
           (contest->status == STATUS_PLAYING && contest->takes_late_entries &&
            contest->round < contest->rounds);
}
