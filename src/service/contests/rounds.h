/* Taking a contest from round to round. Commit a change unless it is empty. */
#ifndef TAPETE_ROUNDS_H
#define TAPETE_ROUNDS_H

#include "service/contests/contest.h"

extern int contest_games_max; /* --contest-games; set before the service starts */

/* The organiser's request, on a contest that is loaded, which it leaves as it will be. Plan it
 * afresh if it is overtaken. */
bool plan_round(struct change *change, struct contest *contest, json_t *body,
                const struct token *token, struct error *error);

/* Some of what the server owes a contest, if it owes any; the rest stays due. Slow: call it on a
 * worker. */
bool plan_due_games(struct change *change, const char *id, struct error *error);

#endif
