#include "service/contests/crosstable.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

static struct career *add_career(struct crosstable *table, int entry) {
    assert(table->count < ENTRANTS_MAX);
    table->careers = memory_grow(table->careers, table->count, sizeof *table->careers);
    table->entries[table->count] = entry;
    return &table->careers[table->count++];
}

int crosstable_find(struct crosstable *table, int entry) {
    for (int i = 0; i < table->count; i++)
        if (table->entries[i] == entry) return i;
    *add_career(table, entry) = (struct career){.fate = FATE_THROUGH};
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

static enum fate fate_of(const struct contest *contest, const struct meeting *meeting, int side) {
    if (!meeting_is_over(contest, meeting)) return FATE_UNDECIDED;
    return meeting_through(contest, meeting) & SEAT(side) ? FATE_THROUGH : FATE_OUT;
}

static void add_meeting(struct crosstable *table, const struct contest *contest,
                        const struct meeting *meeting) {
    struct sheet sheet = meeting_sheet(contest, meeting);
    int indexes[SEATS_MAX];
    for (int side = 0; side < meeting->sides; side++)
        indexes[side] = crosstable_find(table, meeting->entries[side]);
    for (int side = 0; side < meeting->sides; side++) {
        struct career *career = &table->careers[indexes[side]];
        add_side(career, meeting, &sheet, side, indexes);
        career->merit = sheet_merit(&sheet, side);
        if (contest->format->eliminates) career->fate = fate_of(contest, meeting, side);
    }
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
