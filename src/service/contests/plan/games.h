/* The games of a contest's round. */
#ifndef TAPETE_GAMES_H
#define TAPETE_GAMES_H

#include "service/contests/progress.h"

/* Begins some of those that have room to be played, and says whether any is left to begin. */
bool games_begin(struct change *change, struct progress *progress, bool *has_more,
                 struct error *error);

/* If somebody who has withdrawn is still in a game, makes the change their resignation of it. A CPU
 * plays out the games that it has begun. */
bool games_resign_withdrawn(struct change *change, const struct progress *progress,
                            struct error *error);

#endif
