/* Going through a round again, from its plays. Nobody's hand is known. */
#ifndef TAPETE_FIVES_RETRACE_H
#define TAPETE_FIVES_RETRACE_H

#include "engine/fives/rules.h"

struct retracing {
    struct recalled recalled;
    struct round round;
    struct cross cross;
};

/* Starts at the deal. Take each of the recalled actions in turn, as long as it fits. */
void retrace_begin(struct retracing *table, const struct fives *game);
void retrace_take(struct retracing *table, struct action action);

#endif
