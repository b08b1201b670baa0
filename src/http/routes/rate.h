/* Refusing new games, players and contests to a client that is over its allowance, unless it is the
 * operator, and games and contests to everybody while the disk is nearly full. For any thread. */
#ifndef TAPETE_RATE_H
#define TAPETE_RATE_H

#include "http/request.h"

/* Each counts what is planned, or refuses: once, however often it is planned afresh. The second is
 * for a game or a contest, whose chores its client then pays for. */
bool rate_admit(struct request *request);
bool rate_admit_play(struct request *request, const char *id);

/* The same for a contest's round or result, which counts only for what it stores. */
bool rate_admit_round(struct request *request, const char *contest);

/* For a request that may store little but its receipt, of which there would then be no end. */
bool rate_allows_receipt(struct request *request);

bool rate_allows_play(struct request *request); /* only refuses, before a costly plan */

#endif
