/* How much reading a thread may wait for. A read beyond its limit fails at once, and is noted, so
 * that the work can be done again on a thread that may. A thread has no limit until it sets one. */
#ifndef TAPETE_LIMIT_H
#define TAPETE_LIMIT_H

#include "base/error.h"

enum reading_size {
    READ_NOTHING,
    READ_LITTLE, /* no more for a long game than for a short one */
    READ_MUCH,
};

enum { LITTLE_STATES = 16 }; /* the most that are READ_LITTLE */

void store_limit_reads(enum reading_size most); /* and forgets what was refused */
enum reading_size store_refused_read(void);     /* the largest, or READ_NOTHING */

/* Every read asks this first. So may work that is about to make many small ones. */
bool store_may_read(enum reading_size size, struct error *error);

#endif
