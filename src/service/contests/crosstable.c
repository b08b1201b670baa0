#include "service/contests/crosstable.h"

#include "base/memory.h"
#include "service/contests/contest.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* Adding up. */

static int first_seed(const struct contest *contest, int number) {
    int seed = 0;
    for (int i = 0; contest->entries[i].number < number; i++)
        seed += entry_takes_part(&contest->entries[i]);
    return seed;
}

static struct career *add_career(struct crosstable *table, int entry) {
    assert(table->count < ENTRANTS_MAX);
    table->careers = memory_grow(table->careers, table->count, sizeof *table->careers);
    table->entries[table->count] = entry;
    return &table->careers[table->count++];
}

int crosstable_find(struct crosstable *table, const struct contest *contest, int entry) {
    for (int i = 0; i < table->count; i++)
        if (table->entries[i] == entry) return i;
    *add_career(table, entry) =
        (struct career){.seed = first_seed(contest, entry), .fate = FATE_THROUGH};
    return table->count - 1;
}

static void add_side(struct career *career, const struct meeting *meeting,
                     const struct sheet *sheet, int side, const int indexes[]) {
    seat_set absent = meeting_absent(meeting, sheet);
    tally_add(&career->tally, &sheet->tallies[side]);
    career->rounds++;
    if (!(absent & SEAT(side))) career->last_present = meeting->round;
    if (meeting->sides == 1) {
        career->had_bye = true;
        career->unfaced++;
        return;
    }
    seats_note(&career->seats, side);
    for (int rival = 0; rival < meeting->sides; rival++) {
        struct rivalry *rivalry = &career->rivals[indexes[rival]];
        bool is_faced = !(absent & (SEAT(side) | SEAT(rival)));
        if (rival == side) continue;
        rivalry->won += sheet->won[side][rival];
        rivalry->paired++;
        rivalry->faced += is_faced;
        rivalry->has_result |= sheet->games > 0;
        career->unfaced += !is_faced;
    }
}

/* Those who go on take over the table's best seeds, so that an upset leaves the bracket as it is.
 */
static void hand_on_seeds(struct career *const careers[], int sides) {
    for (int one = 0; one < sides; one++)
        for (int other = 0; careers[one]->fate == FATE_THROUGH && other < sides; other++) {
            int seed = careers[other]->seed;
            if (careers[other]->fate == FATE_THROUGH || seed > careers[one]->seed) continue;
            careers[other]->seed = careers[one]->seed;
            careers[one]->seed = seed;
        }
}

static void add_fates(struct career *const careers[], const struct contest *contest,
                      const struct meeting *meeting, const struct sheet *sheet) {
    bool is_over = meeting_is_over(contest, meeting);
    seat_set through = meeting_through(contest, meeting);
    for (int side = 0; side < meeting->sides; side++) {
        careers[side]->fate = !is_over               ? FATE_UNDECIDED
                              : through & SEAT(side) ? FATE_THROUGH
                                                     : FATE_OUT;
        careers[side]->merit = sheet_merit(sheet, side);
    }
    hand_on_seeds(careers, meeting->sides);
}

static void add_meeting(struct crosstable *table, const struct contest *contest,
                        const struct meeting *meeting) {
    struct sheet sheet = meeting_sheet(contest, meeting);
    struct career *careers[SEATS_MAX];
    int indexes[SEATS_MAX];
    for (int side = 0; side < meeting->sides; side++)
        indexes[side] = crosstable_find(table, contest, meeting->entries[side]);
    for (int side = 0; side < meeting->sides; side++) {
        careers[side] = &table->careers[indexes[side]];
        add_side(careers[side], meeting, &sheet, side, indexes);
    }
    if (contest->format->eliminates) add_fates(careers, contest, meeting, &sheet);
}

void crosstable_add(struct crosstable *table, const struct contest *contest,
                    const struct round *round) {
    for (int i = 0; i < round->count; i++) add_meeting(table, contest, &round->meetings[i]);
    table->rounds += round->count > 0;
}

void crosstable_copy(struct crosstable *to, const struct crosstable *from) {
    *to = (struct crosstable){.rounds = from->rounds};
    for (int i = 0; i < from->count; i++) *add_career(to, from->entries[i]) = from->careers[i];
}

void crosstable_free(struct crosstable *table) {
    free(table->careers);
    *table = (struct crosstable){0};
}

/* Keeping. A long contest has 32,000 meetings, but its earlier rounds change only by a correction.
 * So their sum is kept for the contests that were last read, in at most 4.5 MB. */

enum { KEPT = 8 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct kept {
    int64_t contest; /* its number */
    int corrections;
    struct crosstable table;
} kept[KEPT]; /* the most recently used first */

/* Moves the contest's slot, or else the least recently used, to the front. */
static struct kept *slot_for(const struct contest *contest) {
    size_t i = 0;
    while (i < KEPT - 1 && kept[i].contest != contest->number) i++;
    struct kept slot = kept[i];
    memmove(&kept[1], &kept[0], i * sizeof slot);
    kept[0] = slot;
    return &kept[0];
}

static void recall(struct crosstable *table, const struct contest *contest) {
    pthread_mutex_lock(&lock);
    const struct kept *slot = slot_for(contest);
    if (slot->contest == contest->number && slot->corrections == contest->corrections &&
        slot->table.rounds < contest->round)
        crosstable_copy(table, &slot->table);
    pthread_mutex_unlock(&lock);
}

static void keep(const struct crosstable *table, const struct contest *contest) {
    pthread_mutex_lock(&lock);
    struct kept *slot = slot_for(contest);
    crosstable_free(&slot->table);
    *slot = (struct kept){.contest = contest->number, contest->corrections};
    crosstable_copy(&slot->table, table);
    pthread_mutex_unlock(&lock);
}

bool crosstable_load(struct crosstable *table, const struct contest *contest, struct error *error) {
    if (contest->round > 1) recall(table, contest);
    bool is_read = true, has_more = table->rounds < contest->round - 1;
    for (int number = table->rounds + 1; is_read && number < contest->round; number++) {
        struct round round = {0};
        is_read = contest_read_round(contest, number, &round, error);
        if (is_read) crosstable_add(table, contest, &round);
        round_free(&round);
    }
    if (is_read && has_more) keep(table, contest);
    return is_read;
}
