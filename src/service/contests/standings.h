/* Where the entrants stand, which follows from the meetings and the withdrawals. */
#ifndef TAPETE_STANDINGS_H
#define TAPETE_STANDINGS_H

#include "service/contests/contest.h"
#include "service/contests/schedule.h"

/* Points are counted in halves. */
struct standings {
    struct place {
        const struct entry *entry;
        struct tally tally;
        int halves, tiebreak, rank;
    } places[ENTRANTS_MAX]; /* best first */
    int count;
};

/* The contest must have all its rounds. */
void standings_of(const struct contest *contest, struct standings *standings);

/* What a meeting has given its first or its second entry so far, byes and forfeits included. */
struct tally standings_tally(const struct contest *contest, const struct meeting *meeting,
                             int side);

#endif
