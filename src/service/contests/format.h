/* The formats of a contest, and all that sets one apart from another. */
#ifndef TAPETE_CONTEST_FORMAT_H
#define TAPETE_CONTEST_FORMAT_H

#include "service/contests/schedule/schedule.h"

enum tie_break { BY_HEAD_TO_HEAD, BY_TIEBREAK, BY_DIFFERENCE, BY_SCORED, TIE_BREAKS };

struct order {
    int count;
    enum tie_break list[TIE_BREAKS];
};

struct format {
    int sides_max;
    struct order order; /* unless the organiser gives one */
    scheduler *schedule;
    int (*most_rounds)(int entrants, int sides);
    int (*meetings)(int entrants, int sides, int rounds);

    /* Each round is made afresh from whoever is there. So the organiser chooses how many rounds,
     * entrants may come and go, a bye is a win, and the tie-break allows for unplayed rounds. */
    bool is_open_ended;

    bool eliminates; /* only the better half of a table go on, and a level one plays again */
};

/* In the same order, or in that of the enum. The names are ended by NULL. */
extern const struct format formats[];
extern const char *const format_names[], *const tie_break_names[];

#endif
