#include "service/contests/audit.h"

#include "service/contests/round.h"

/* How many are owed a place in that round, given how many went on from the one before. */
static int count_owed(const struct contest *contest, int round, int through) {
    int count = 0;
    if (contest->format->eliminates && round > 1) return through;
    for (int i = 0; i < contest->entry_count; i++) {
        const struct entry *entry = &contest->entries[i];
        count += entry_takes_part(entry) &&
                 (!contest->format->is_open_ended || entry_began_round(entry, round));
    }
    return count;
}

/* Only the latest round may be unfinished. A ruling ends a meeting whose games may still run. */
static const char *fault_of(const struct contest *contest, const struct meeting *meeting) {
    bool may_run = meeting->round == contest->round &&
                   (contest->status == STATUS_PLAYING || contest->is_stopped);
    int deciders = contest->format->eliminates ? DECIDERS_MAX : 0;
    if (meeting->begun > contest->games + deciders ||
        (may_run && !contest->is_stopped &&
         meeting->begun - meeting->online.games > contest->at_once))
        return "has begun too many games";
    return may_run || meeting_is_over(contest, meeting) ? NULL : "lacks a result";
}

static bool audit_round(const struct contest *contest, const struct round *round, int *through,
                        struct error *error) {
    int number = round->meetings[0].round, owed = count_owed(contest, number, *through);
    *through = 0;
    for (const struct meeting *meeting = round->meetings; meeting < round->meetings + round->count;
         meeting++) {
        const char *fault = fault_of(contest, meeting);
        if (fault)
            return fail(error, ERROR_DAMAGED, "contest %s: Table %d of round %d %s.", contest->id,
                        meeting->nth + 1, number, fault);
        owed -= meeting->sides;
        *through += __builtin_popcount(meeting_through(contest, meeting));
    }
    return !owed ||
           fail(error, ERROR_DAMAGED, "contest %s: Round %d lacks a table, or seats too many.",
                contest->id, number);
}

static bool audit_contest(const char *id, struct error *error) {
    struct contest contest = {0};
    bool is_sound = contest_find(&contest, id, error) && contest_read_entries(&contest, error);
    for (int number = 1, through = 0; is_sound && number <= contest.round; number++) {
        struct round round = {0};
        is_sound = round_read(&contest, number, &round, error) &&
                   audit_round(&contest, &round, &through, error);
        round_free(&round);
    }
    contest_free(&contest);
    return is_sound || error->code == ERROR_NOT_FOUND; /* it has just been deleted */
}

struct place_in_list {
    int64_t number;
    char id[ID_SIZE];
};

static void keep_place(void *context, const struct contest_row *row) {
    struct place_in_list *place = context;
    place->number = row->number;
    COPY_STRING(place->id, row->id);
}

bool contests_audit(struct error *error) {
    for (struct place_in_list place = {.number = INT64_MAX};;) {
        struct contest_listing next = {.has_private = true, .before = place.number, .limit = 1};
        if (!store_list_contests(next, keep_place, &place, error)) return false;
        if (place.number == next.before) return true;
        if (!audit_contest(place.id, error)) return false;
    }
}
