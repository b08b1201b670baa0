/* The threads for all that a network thread must not do.
 *
 * Each lane has threads of its own, at a priority of its own, so no job waits for one of another
 * lane. Within a lane clients take turns, however many jobs each has waiting. */
#ifndef TAPETE_WORKERS_H
#define TAPETE_WORKERS_H

#include "service/game/share.h"

#include <stdbool.h>
#include <stdint.h>
#include <sys/queue.h>

/* From the highest priority to the lowest. */
enum lane {
    LANE_READ,     /* requests that read a little from the store, and ratings */
    LANE_TURN,     /* CPU turns and clocks, in games that a person is playing */
    LANE_REQUEST,  /* slow requests, such as an analysis or an import, and contests */
    LANE_CPU_GAME, /* the turns of games that only CPUs play */
    LANES,
};

extern const char *const lane_names[LANES];

struct job {
    void (*run)(struct job *job);
    int share; /* of the client that it is for */

    uint64_t round; /* for workers.c alone, as is the link */
    TAILQ_ENTRY(job) link;
};

void workers_start(int threads);
void workers_stop(void); /* after running what is queued */

/* False if that client has `most` jobs waiting in the lane already, or the workers have stopped. */
bool workers_submit(struct job *job, enum lane lane, int most);
int workers_waiting(enum lane lane);

#endif
