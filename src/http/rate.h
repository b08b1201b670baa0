/* The limit on how many games one client may create in a minute. For any thread. */
#ifndef TAPETE_RATE_H
#define TAPETE_RATE_H

#include "http/request.h"

/* Counts one more game for the request's address, or refuses it. */
bool rate_admit(struct request *request);

#endif
