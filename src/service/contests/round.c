#include "service/contests/round.h"

#include "base/json_skim.h"
#include "base/memory.h"
#include "service/game/result.h"

#include <stdlib.h>

static bool read_list(const char *json, int numbers[SEATS_MAX], int count) {
    return !json || skim_numbers(json, numbers, SEATS_MAX) == count;
}

static bool read_meeting(const struct contest *contest, struct meeting *meeting,
                         const struct meeting_row *row) {
    meeting->nth = row->nth;
    meeting->begun = row->begun;
    meeting->rulings = row->ruling.nth;
    meeting->ruling.has_scores = row->ruling.scores;
    meeting->sides = skim_numbers(row->sides, meeting->entries, contest->sides);
    COPY_STRING(meeting->game, row->game);
    for (int side = 0; side < meeting->sides; side++) {
        const struct entry *entry = contest_entry(contest, meeting->entries[side]);
        if (!entry || !entry_takes_part(entry)) return false;
    }
    return meeting->sides &&
           read_list(row->ruling.places, meeting->ruling.places, meeting->sides) &&
           read_list(row->ruling.scores, meeting->ruling.scores, meeting->sides);
}

/* A game that every side resigned counts for none of them. */
static bool add_result(const struct contest *contest, struct meeting *meeting,
                       const struct result_row *row) {
    struct result result = {0};
    struct finish by_seat = {0}, finish = {.has_scores = row->scores};
    int leg = row->fixture.leg, sides = meeting->sides;
    if (leg < 0 || leg >= meeting->begun || !result_read_ranks(&result, row->ranks) ||
        result.sides != sides ||
        !read_list(row->places ? row->places : row->ranks, by_seat.places, sides) ||
        !read_list(row->scores, by_seat.scores, sides * contest->side_size))
        return false;
    bool has_stayer = false;
    for (int seat = 0; seat < sides; seat++) has_stayer |= result.ranks[seat] < RANK_RESIGNED;
    for (int seat = 0; has_stayer && seat < sides; seat++) {
        int side = meeting_side_in_seat(meeting, leg, seat);
        finish.places[side] = result.ranks[seat] == RANK_NO_SHOW ? ABSENT : by_seat.places[seat];
        finish.scores[side] = by_seat.scores[seat];
    }
    meeting_add_game(contest, meeting, &finish);
    return true;
}

void round_add(struct round *round, const struct meeting *meeting) {
    round->meetings = memory_grow(round->meetings, round->count, sizeof *meeting);
    round->meetings[round->count++] = *meeting;
    round->meetings[0].is_only = round->count == 1;
}

void round_free(struct round *round) {
    free(round->meetings);
    *round = (struct round){0};
}

struct round_loading {
    const struct contest *contest;
    int number;
    struct round *round;
    struct error fault;
};

static const char *take_row(struct round_loading *loading, const struct meeting_row *row) {
    struct round *round = loading->round;
    if (!round->count || round->meetings[round->count - 1].nth != row->nth) {
        struct meeting meeting = {.round = loading->number};
        if (!read_meeting(loading->contest, &meeting, row))
            return "has no such entrant, or a ruling that makes no sense";
        round_add(round, &meeting);
    }
    struct meeting *meeting = &round->meetings[round->count - 1];
    return !row->result.ranks || add_result(loading->contest, meeting, &row->result)
               ? NULL
               : "has a result that makes no sense";
}

static void load_meeting(void *context, const struct meeting_row *row) {
    struct round_loading *loading = context;
    const char *fault = loading->fault.code ? NULL : take_row(loading, row);
    if (fault)
        error_set(&loading->fault, ERROR_DAMAGED, "Table %d of round %d %s.", row->nth + 1,
                  loading->number, fault);
}

bool round_find(const struct contest *contest, const char *text, int *number, struct error *error) {
    long long found;
    if (!text_to_number(text, 1, contest->round, &found))
        return fail(error, ERROR_NOT_FOUND,
                    "No round \"%s\" has begun. The contest is at round %d.", text, contest->round);
    *number = (int)found;
    return true;
}

bool round_read(const struct contest *contest, int number, struct round *round,
                struct error *error) {
    struct round_loading loading = {contest, number, .round = round};
    if (!store_read_meetings(contest->id, number, load_meeting, &loading, error)) return false;
    if (!round->count && !loading.fault.code)
        error_set(&loading.fault, ERROR_DAMAGED, "Round %d is missing.", number);
    return contest_check_loading(contest, &loading.fault, error);
}
