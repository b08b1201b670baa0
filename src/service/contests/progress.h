/* A contest with all that has been played in it. Start from zeros, and free it even after a
 * failure. */
#ifndef TAPETE_PROGRESS_H
#define TAPETE_PROGRESS_H

#include "service/contests/crosstable.h"

struct progress {
    struct contest contest;
    struct crosstable past; /* the rounds before the latest */
    struct round latest;
};

bool progress_read(struct progress *progress, struct error *error); /* once it has its entries */
void progress_free(struct progress *progress);

#endif
