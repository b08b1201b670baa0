/* How far a long command has come, on standard error: a bar on a terminal, else a line now and
 * then. For one thread. */
#ifndef TAPETE_PROGRESS_H
#define TAPETE_PROGRESS_H

#include <stdint.h>

struct progress {
    const char *unit; /* such as "games" */
    long total;
    int64_t shown_at;
};

void progress_show(struct progress *progress, long done);
void progress_clear(void); /* before printing anything else */

#endif
