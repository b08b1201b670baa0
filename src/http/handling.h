/* Running a request's handler on a thread that can afford it.
 *
 * It runs first on the network thread, which may read nothing from the store. If it tries to, what
 * it has written is thrown away and it runs again on a worker, in the lane for a read of that size.
 * So no route can hold up a network thread, and one that needs only the cache never leaves it. */
#ifndef TAPETE_HANDLING_H
#define TAPETE_HANDLING_H

#include "http/request.h"

/* For the peer's own loop. True if the handler has run. Otherwise the peer is lent to a worker, and
 * the handler will have run when it resumes. */
bool handling_run(struct request *request);

/* Charges a finished reply to the memory budget, in place of the body. */
void handling_hold_reply(struct request *request);

#endif
