#include "service/contests/standings.h"

#include "base/memory.h"

#include <stdlib.h>

/* Of two who withdraw, the first forfeits to the second, unless both had gone before the round. */
static bool forfeits(const struct entry *entry, const struct entry *rival, int round) {
    return entry->left_at &&
           (!rival->left_at || entry->left_at < rival->left_at || entry->left_in < round);
}

struct tally standings_tally(const struct contest *contest, const struct meeting *meeting,
                             int side) {
    struct tally tally = meeting->tally;
    if (meeting->entries[1] == BYE)
        return (struct tally){.wins = contest->swiss_rounds ? contest->games : 0};
    tally = (struct tally){.wins = side ? tally.losses : tally.wins,
                           .ties = tally.ties,
                           .losses = (side ? tally.wins : tally.losses) + tally.voids};
    if (!meeting_is_off(contest, meeting)) return tally;
    bool loses = forfeits(contest_entry(contest, meeting->entries[side]),
                          contest_entry(contest, meeting->entries[!side]), meeting->round);
    *(loses ? &tally.losses : &tally.wins) += contest->games - meeting->begun;
    return tally;
}

static void add_meeting(const struct contest *contest, const struct meeting *meeting,
                        struct place by_entry[]) {
    for (int side = 0; side < 2 && meeting->entries[side] != BYE; side++) {
        struct place *place = &by_entry[meeting->entries[side]];
        tally_add(&place->tally, standings_tally(contest, meeting, side));
        place->halves = tally_halves(place->tally);
    }
}

/* A Swiss schedules no meeting for somebody who has left, but the games are lost all the same. */
static int count_unscheduled_games(const struct contest *contest, const struct entry *entry) {
    bool has_missed = contest->swiss_rounds && entry->left_at && entry->left_in < contest->round;
    return has_missed ? (contest->round - entry->left_in) * contest->games : 0;
}

static int compare_scores(const struct place *one, const struct place *other) {
    return one->halves != other->halves ? other->halves - one->halves
                                        : other->tiebreak - one->tiebreak;
}

static int compare_places(const void *one, const void *other) {
    const struct place *first = one, *second = other;
    int order = compare_scores(first, second);
    return order ? order : first->entry->number - second->entry->number;
}

/* Those who are level share a rank. */
static void rank(struct standings *standings) {
    struct place *places = standings->places;
    qsort(places, (size_t)standings->count, sizeof *places, compare_places);
    for (int i = 0; i < standings->count; i++)
        places[i].rank =
            i && !compare_scores(&places[i - 1], &places[i]) ? places[i - 1].rank : i + 1;
}

void standings_of(const struct contest *contest, struct standings *standings) {
    struct place *by_entry = memory_new((size_t)(contest->entry_count + 1) * sizeof *by_entry);
    for (int i = 0; i < contest->meeting_count; i++)
        add_meeting(contest, &contest->meetings[i], by_entry);
    for (int i = 0; i < contest->meeting_count; i++) {
        const int *entries = contest->meetings[i].entries;
        by_entry[entries[0]].tiebreak += by_entry[entries[1]].halves;
        by_entry[entries[1]].tiebreak += by_entry[entries[0]].halves;
    }
    standings->count = 0;
    for (int number = 1; number <= contest->entry_count; number++) {
        const struct entry *entry = by_entry[number].entry = contest_entry(contest, number);
        by_entry[number].tally.losses += count_unscheduled_games(contest, entry);
        if (contest_takes_part(contest, entry))
            standings->places[standings->count++] = by_entry[number];
    }
    free(by_entry);
    rank(standings);
}
