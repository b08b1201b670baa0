/* Where the entrants stand, which follows from the meetings and the withdrawals. */
#ifndef TAPETE_STANDINGS_H
#define TAPETE_STANDINGS_H

#include "service/contests/progress.h"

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

void standings_of(const struct progress *progress, struct standings *standings);
void standings_free(struct standings *standings);

#endif
