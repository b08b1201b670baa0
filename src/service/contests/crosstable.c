#include "service/contests/crosstable.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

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
