/* Who meets whom in a round, and in which seats. It knows only numbers: the entrants who are to be
 * seated count from 0, in order of entry. */
#ifndef TAPETE_SCHEDULE_H
#define TAPETE_SCHEDULE_H

#include "engine/rules.h"

enum { ENTRANTS_MAX = 256, SWISS_ROUNDS_MAX = ENTRANTS_MAX - 1 };

struct schedule {
    int count;
    struct company {
        int sides;               /* 1 is a bye */
        int entrants[SEATS_MAX]; /* in the order of their seats */
    } tables[ENTRANTS_MAX / 2];
};

/* Where an entrant has sat at the start of each round. */
struct seats_had {
    int times[SEATS_MAX];
    int last, run; /* its latest seat, and for how many rounds running */
};

/* All that a schedule may go by. */
struct lineup {
    int sides, count;
    int round, rounds_left;    /* the first from 0; the second with this one */
    int ranking[ENTRANTS_MAX]; /* the entrants, best first */
    struct entrant_past {
        int points; /* for each game of a meeting, in any unit */
        int seed;   /* its place in order of entry, counting those who are not to be seated */
        bool had_bye;
        struct seats_had seats;
        uint8_t met[ENTRANTS_MAX]; /* how often */
    } entrants[ENTRANTS_MAX];
};

/* Each is false if there can be no round. */
typedef bool scheduler(struct schedule *schedule, const struct lineup *lineup);

/* For two sides. Over all the rounds, nobody is first more than once more than second. */
scheduler schedule_round_robin;

/* With two sides nobody meets twice or has a second bye, which only withdrawals can rule out. */
scheduler schedule_swiss;
scheduler schedule_swiss_tables; /* what that does for more sides */
scheduler schedule_knockout;

/* The most rounds that so many entrants can have, and the tables that play in so many rounds. */
int round_robin_rounds(int entrants, int sides);
int swiss_rounds(int entrants, int sides);
int knockout_rounds(int entrants, int sides);
int league_meetings(int entrants, int sides, int rounds);
int knockout_meetings(int entrants, int sides, int rounds);

/* How many go on from a knockout's table, unless it is the final. */
static inline int knockout_half(int sides) {
    return (sides + 1) / 2;
}

/* The fewest that hold them all. */
static inline int tables_for(int entrants, int sides) {
    return (entrants + sides - 1) / sides;
}

/* seats.c */

void seats_note(struct seats_had *seats, int seat);
int seats_overused(const struct seats_had *seats); /* one had twice running, or NOBODY */

/* Adds a table, with its entrants in the seats that they have had least. */
void schedule_add_table(struct schedule *schedule, const struct lineup *lineup,
                        struct company table);

#endif
