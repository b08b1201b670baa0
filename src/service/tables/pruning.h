/* Dropping the games that have been idle for long, a few at a time. */
#ifndef TAPETE_PRUNING_H
#define TAPETE_PRUNING_H

#include "service/game/change.h"

enum { PRUNING_GAMES_MAX = 500 };

struct pruning {
    int64_t before; /* the time since which they have not changed */
    int limit;
    int64_t after; /* the number of the last game that has been planned, or 0 at first */
    int count;     /* in the latest plan, which is empty once none is left */
};

bool plan_pruning(struct change *change, struct pruning *pruning, struct error *error);

#endif
