/* A round's meetings, as the store has them. Start from zeros, and free it even after a failure. */
#ifndef TAPETE_CONTEST_ROUND_H
#define TAPETE_CONTEST_ROUND_H

#include "service/contests/meeting.h"

struct round {
    struct meeting *meetings;
    int count;
};

/* The number of one that has begun, from a request's path. */
bool round_find(const struct contest *contest, const char *text, int *number, struct error *error);
bool round_read(const struct contest *contest, int number, struct round *round,
                struct error *error);
void round_add(struct round *round, const struct meeting *meeting);
void round_free(struct round *round);

#endif
