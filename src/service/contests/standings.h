/* Where the entrants stand, which follows from the meetings and the withdrawals. */
#ifndef TAPETE_STANDINGS_H
#define TAPETE_STANDINGS_H

#include "service/contests/contest.h"

struct standings {
    struct crosstable table;
    struct place {
        const struct entry *entry;
        int career;         /* its index in the table */
        struct tally tally; /* with the games lost by withdrawing from a Swiss */
        int64_t tiebreak;   /* in points times POINT * POINT */
        int rank;
        int ahead_by;       /* the tie-break that puts it before the next, or NO_TIE_BREAK */
        int64_t key;        /* by which it was last sorted */
    } places[ENTRANTS_MAX]; /* best first */
    int count;
};

enum { NO_TIE_BREAK = -1 };

/* The contest must have its rounds. */
void standings_of(const struct contest *contest, struct standings *standings);
void standings_free(struct standings *standings);

#endif
