/* What each entrant has done, in all and against each other one: the sum of a contest's rounds. */
#ifndef TAPETE_CROSSTABLE_H
#define TAPETE_CROSSTABLE_H

#include "service/contests/round.h"

enum fate { FATE_OUT, FATE_UNDECIDED, FATE_THROUGH };

struct career {
    struct tally tally;
    int rounds;       /* in which it was paired */
    int last_present; /* the last of those from which it was not absent */
    int unfaced;      /* the rivals in those that a bye or an absence kept it from playing */
    bool had_bye;
    struct seats_had seats;

    /* Of its latest meeting, by which a knockout ranks it. */
    enum fate fate;
    int merit;

    struct rivalry {
        int won;
        uint8_t paired, faced; /* how often, and how often with neither absent */
        bool has_result;
    } rivals[ENTRANTS_MAX]; /* in the order of the careers */
};

/* Start from zeros. */
struct crosstable {
    int rounds, count;
    int entries[ENTRANTS_MAX]; /* whose each career is */
    struct career *careers;
};

/* The index of an entrant's career, which is begun if it has none. */
int crosstable_find(struct crosstable *table, int entry);
void crosstable_add(struct crosstable *table, const struct contest *contest,
                    const struct round *round);

void crosstable_copy(struct crosstable *to, const struct crosstable *from); /* to an empty one */
void crosstable_free(struct crosstable *table);

#endif
