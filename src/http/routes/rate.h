/* The limit on how many games, players and contests one client may create in a minute. For any
 * thread. */
#ifndef TAPETE_RATE_H
#define TAPETE_RATE_H

#include "http/request.h"

/* Refuses an address that has reached its limit. */
bool rate_allows(struct request *request);

/* The same, and otherwise counts what is planned: once, however often it is planned afresh. */
bool rate_admit(struct request *request);

#endif
