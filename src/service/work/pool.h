/* The threads for work too slow for a network thread. They run at low priority, so that thinking
 * never holds up an ordinary move. */
#ifndef TAPETE_POOL_H
#define TAPETE_POOL_H

#include "base/error.h"

#include <sys/queue.h>

/* CPU turns always go ahead of slow requests, such as an analysis or an import. */
enum job_kind { JOB_TURN, JOB_REQUEST, JOB_KINDS };

struct job {
    void (*run)(struct job *job);
    STAILQ_ENTRY(job) link;
};

void pool_start(int threads);
void pool_stop(void); /* after running what is queued */

/* Fails if that kind's queue is full, or the pool has stopped. */
bool pool_submit(struct job *job, enum job_kind kind, struct error *error);
int pool_waiting(enum job_kind kind);

#endif
