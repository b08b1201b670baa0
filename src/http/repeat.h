/* Requests that have an Idempotency-Key, as in the IETF's draft of that header. The first is stored
 * with a receipt, and the others are answered by their route's `repeat`. */
#ifndef TAPETE_REPEAT_H
#define TAPETE_REPEAT_H

#include "http/request.h"

/* Before the route's handler, and once the token is open. For a repeat it changes the handler. */
bool repeat_look_up(struct request *request);

/* After a refusal: whether its cause may be that the same request has just been stored. */
bool repeat_was_overtaken(struct request *request);

#endif
