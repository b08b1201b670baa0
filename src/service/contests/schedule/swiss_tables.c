/* A Swiss for three or four sides. Some may have to meet again, so it seats everybody by rank, and
 * then swaps two at a time for as long as that makes better tables. Nobody has a bye. */
#include "service/contests/schedule/schedule.h"

enum { PASSES_MAX = 16 };

struct hall {
    const struct lineup *lineup;
    int order[ENTRANTS_MAX];          /* the entrants, table after table */
    int tables[ENTRANTS_MAX];         /* of each place in that order */
    int starts[ENTRANTS_MAX / 2 + 1]; /* the first place of each table, and then the end */
};

/* Having met outweighs being owed a change from the same seat, which outweighs any gap in points.
 */
static int64_t cost_together(const struct lineup *lineup, int one, int other) {
    const struct entrant_past *first = &lineup->entrants[one], *second = &lineup->entrants[other];
    int64_t met = first->met[other], gap = first->points - second->points;
    int seat = seats_overused(&first->seats);
    int64_t clash = seat != NOBODY && seat == seats_overused(&second->seats);
    return (met * met << 36) + (clash << 30) + gap * gap;
}

static int64_t cost_in_place(const struct hall *hall, int entrant, int place) {
    const int *start = &hall->starts[hall->tables[place]];
    int64_t cost = 0;
    for (int other = start[0]; other < start[1]; other++)
        if (other != place) cost += cost_together(hall->lineup, entrant, hall->order[other]);
    return cost;
}

static bool swap_if_better(struct hall *hall, int here, int there) {
    int one = hall->order[here], other = hall->order[there];
    if (cost_in_place(hall, other, here) + cost_in_place(hall, one, there) >=
        cost_in_place(hall, one, here) + cost_in_place(hall, other, there))
        return false;
    hall->order[here] = other;
    hall->order[there] = one;
    return true;
}

/* The nearest in rank are tried first. */
static bool improve(struct hall *hall) {
    bool has_swapped = false;
    for (int here = 0; here < hall->lineup->count; here++)
        for (int there = hall->starts[hall->tables[here] + 1]; there < hall->lineup->count; there++)
            has_swapped |= swap_if_better(hall, here, there);
    return has_swapped;
}

/* As even in size as they can be, with the short ones last. */
static void set_tables(struct hall *hall, int tables) {
    int count = hall->lineup->count;
    for (int table = 0; table < tables; table++) {
        hall->starts[table + 1] = hall->starts[table] + count / tables + (table < count % tables);
        for (int place = hall->starts[table]; place < hall->starts[table + 1]; place++) {
            hall->order[place] = hall->lineup->ranking[place];
            hall->tables[place] = table;
        }
    }
}

bool schedule_swiss_tables(struct schedule *schedule, const struct lineup *lineup) {
    struct hall hall = {.lineup = lineup};
    int tables = tables_for(lineup->count, lineup->sides);
    set_tables(&hall, tables);
    for (int pass = 0; pass < PASSES_MAX && improve(&hall);) pass++;
    for (int nth = 0; nth < tables; nth++) {
        struct company table = {0};
        for (int place = hall.starts[nth]; place < hall.starts[nth + 1]; place++)
            table.entrants[table.sides++] = hall.order[place];
        schedule_add_table(schedule, lineup, table);
    }
    return true;
}
