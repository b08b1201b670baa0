#include "service/contests/audit.h"

#include "service/contests/contest.h"
#include "service/game/result.h"

#include <string.h>

struct recount {
    const struct contest *contest;
    struct append *mending; /* for the right tallies, or NULL if a wrong one is a fault */
    struct meeting meeting; /* as stored; of round 0 before the first */
    struct tally tally;     /* from its results so far */
    struct error fault;
};

static void blame(struct recount *recount, const struct meeting *meeting, const char *fault) {
    if (!recount->fault.code)
        error_set(&recount->fault, ERROR_DAMAGED, "contest %s: Board %d of round %d %s.",
                  recount->contest->id, meeting->nth, meeting->round, fault);
}

static void close_meeting(struct recount *recount) {
    const struct meeting *meeting = &recount->meeting;
    const struct contest *contest = recount->contest;
    int running = meeting->begun - tally_games(recount->tally);
    bool agrees = memcmp(&meeting->tally, &recount->tally, sizeof recount->tally) == 0;
    if (!agrees && !recount->mending)
        blame(recount, meeting, "has a tally that its results do not give");
    if (running < 0 || running > contest->at_once || meeting->begun > contest->games)
        blame(recount, meeting, "has begun too many games, or too few");
    if (!agrees && !recount->fault.code)
        append_recount(recount->mending, contest->id, meeting, recount->tally);
}

static void count_leg(void *context, const struct meeting *meeting, int leg, const char *ranks) {
    struct recount *recount = context;
    struct result result = {0};
    if (meeting->round != recount->meeting.round || meeting->nth != recount->meeting.nth) {
        close_meeting(recount);
        recount->meeting = *meeting;
        recount->tally = (struct tally){0};
    }
    if (!ranks) return;
    if (!result_read_ranks(&result, ranks) || leg >= meeting->begun)
        blame(recount, meeting, "has a result that makes no sense");
    tally_add(&recount->tally, result_tally(&result, leg));
}

/* Whoever had not withdrawn has a place in each round, and only the latest is unfinished. */
static bool has_whole_round(const struct contest *contest, int round, int *next) {
    bool may_run = round == contest->round && contest->status == STATUS_PLAYING;
    int places = 0;
    for (; *next < contest->meeting_count && contest->meetings[*next].round == round; ++*next) {
        const struct meeting *meeting = &contest->meetings[*next];
        places += meeting->entries[1] == BYE ? 1 : 2;
        if (!may_run && !meeting_is_over(contest, meeting)) return false;
    }
    for (int i = 0; i < contest->entry_count; i++) {
        const struct entry *entry = &contest->entries[i];
        bool had_left = contest->swiss_rounds && entry->left_at && entry->left_in < round;
        places -= contest_takes_part(contest, entry) && !had_left;
    }
    return !places;
}

static bool audit_contest(const struct contest *contest, struct append *mending,
                          struct error *error) {
    struct recount recount = {.contest = contest, .mending = mending};
    if (!store_read_legs(contest->id, count_leg, &recount, error)) return false;
    close_meeting(&recount);
    *error = recount.fault;
    if (mending) return !error->code; /* the tallies that it has loaded may be the wrong ones */
    for (int round = 1, next = 0; !error->code && round <= contest->round; round++)
        if (!has_whole_round(contest, round, &next))
            error_set(error, ERROR_DAMAGED, "contest %s: Round %d lacks a board or a result.",
                      contest->id, round);
    return !error->code;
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

bool contests_audit(struct append *mending, struct error *error) {
    struct error first = {0}, later;
    for (int64_t before = INT64_MAX;;) {
        struct place_in_list place = {.number = before};
        struct contest contest = {0};
        struct error *fault = first.code ? &later : &first;
        if (!store_list_contests(NULL, before, 1, keep_place, &place, error)) return false;
        if (place.number == before) break;
        if (contest_load(&contest, place.id, fault)) audit_contest(&contest, mending, fault);
        contest_free(&contest);
        before = place.number;
    }
    *error = first;
    return !first.code;
}
