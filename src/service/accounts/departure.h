/* Erasing an account, and following up an erasure or a ban. One commit shuts the account out and
 * makes it due. The rest may be thousands of games, so it is a chore. */
#ifndef TAPETE_DEPARTURE_H
#define TAPETE_DEPARTURE_H

#include "service/game/change.h"

void plan_erasure(struct change *change, struct account *account);

/* Some of what is due: withdrawing its entries, leaving its tables, resigning its games and, after
 * an erasure, removing the names that it gave. Slow: call it on a worker. */
bool plan_departure(struct change *change, const char *id, struct error *error);

#endif
