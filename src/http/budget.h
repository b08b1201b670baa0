/* A bound on the memory that clients can tie up together, by sending large bodies slowly, by
 * importing faster than the disk writes, or by not reading large replies. Small ones are bounded by
 * the number of connections. For any thread. */
#ifndef TAPETE_BUDGET_H
#define TAPETE_BUDGET_H

#include "http/request.h"

/* Makes what the request holds enough for a body of this size, or refuses. */
bool budget_hold(struct request *request, size_t size);
void budget_release(struct request *request);

#endif
