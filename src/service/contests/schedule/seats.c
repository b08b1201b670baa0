#include "service/contests/schedule/schedule.h"

#include <limits.h>

/* What it costs to have a seat again: for each earlier time, straight after, and a third time. */
enum { EACH_TIME = 8, TWICE_RUNNING = 1, THRICE_RUNNING = 1 << 16 };

void seats_note(struct seats_had *seats, int seat) {
    seats->run = seats->last == seat ? seats->run + 1 : 1;
    seats->last = seat;
    seats->times[seat]++;
}

int seats_overused(const struct seats_had *seats) {
    return seats->run >= 2 ? seats->last : NOBODY;
}

static int cost_of_seat(const struct seats_had *seats, int seat) {
    return EACH_TIME * seats->times[seat] + TWICE_RUNNING * (seats->run && seats->last == seat) +
           THRICE_RUNNING * (seats_overused(seats) == seat);
}

struct seating_search {
    const struct lineup *lineup;
    struct company best;
    int least_cost;
};

/* Tries everybody who is not yet seated in that seat. */
static void try_seats(struct seating_search *search, struct company table, int seat, int cost) {
    if (cost >= search->least_cost) return;
    if (seat == table.sides) *search = (struct seating_search){search->lineup, table, cost};
    for (int next = seat; next < table.sides; next++) {
        int entrant = table.entrants[next];
        table.entrants[next] = table.entrants[seat];
        table.entrants[seat] = entrant;
        try_seats(search, table, seat + 1,
                  cost + cost_of_seat(&search->lineup->entrants[entrant].seats, seat));
    }
}

/* Where nothing else decides, the first seat goes to another rank at each table. */
void schedule_add_table(struct schedule *schedule, const struct lineup *lineup,
                        struct company table) {
    struct seating_search search = {lineup, table, INT_MAX};
    for (int seat = 0; seat < table.sides; seat++)
        search.best.entrants[seat] = table.entrants[(seat + schedule->count) % table.sides];
    try_seats(&search, search.best, 0, 0);
    schedule->tables[schedule->count++] = search.best;
}
