/* A bound on the memory that clients can tie up together, by sending large bodies slowly, by
 * importing faster than the disk writes, or by not reading large replies. Small ones are bounded by
 * the number of connections. For any thread. */
#ifndef TAPETE_BUDGET_H
#define TAPETE_BUDGET_H

#include "base/error.h"

/* Makes a request's share, `held`, enough for a body of this size, or refuses. */
bool budget_hold(size_t *held, size_t size, struct error *error);
void budget_release(size_t *held);

#endif
