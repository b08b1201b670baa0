#include "service/contests/format.h"

const char *const format_names[] = {"round-robin", "swiss", "knockout", NULL};
const char *const tie_break_names[] = {"head-to-head", "tiebreak", "difference", "scored", NULL};

const struct format formats[] = {
    {.sides_max = 2,
     .order = {3, {BY_HEAD_TO_HEAD, BY_TIEBREAK, BY_DIFFERENCE}},
     .schedule = schedule_round_robin,
     .most_rounds = round_robin_rounds,
     .meetings = league_meetings},
    {.sides_max = SEATS_MAX,
     .order = {3, {BY_TIEBREAK, BY_DIFFERENCE, BY_HEAD_TO_HEAD}},
     .schedule = schedule_swiss,
     .most_rounds = swiss_rounds,
     .meetings = league_meetings,
     .is_open_ended = true},
    {.sides_max = SEATS_MAX,
     .schedule = schedule_knockout,
     .most_rounds = knockout_rounds,
     .meetings = knockout_meetings,
     .eliminates = true},
};
