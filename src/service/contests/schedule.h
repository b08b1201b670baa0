/* Who meets whom in a round. It knows only numbers: entrants count from 0, in order of entry. */
#ifndef TAPETE_SCHEDULE_H
#define TAPETE_SCHEDULE_H

#include <stdbool.h>

enum { ENTRANTS_MAX = 256, NO_RIVAL = -1 };

/* The first of a meeting has seat 0 in its first game. With an odd number of entrants, the last
 * meeting is a bye, whose second is NO_RIVAL. */
struct schedule {
    int count;
    int meetings[ENTRANTS_MAX / 2][2];
};

/* How many rounds it takes for everybody to meet, which is also the most that a Swiss can have. */
int schedule_rounds_for(int entrants);

/* `round` counts from 0. Over all the rounds, nobody is first more than once more than second. */
void schedule_round_robin(struct schedule *schedule, int entrants, int round);

struct swiss {
    int entrants;              /* those who have not withdrawn */
    int rounds_left;           /* this one included */
    int ranking[ENTRANTS_MAX]; /* the entrants, best first */
    int leads[ENTRANTS_MAX];   /* how many more games each has had in seat 0 than out of it */
    bool had_bye[ENTRANTS_MAX];
    bool have_met[ENTRANTS_MAX][ENTRANTS_MAX];
};

/* False if there is no round in which nobody meets twice or has a second bye. Only withdrawals can
 * bring that about. */
bool schedule_swiss(struct schedule *schedule, const struct swiss *swiss);

#endif
