/* Finding outages. While any clock is running, each node stores the time once a second, so a gap
 * between those pulses is a spell in which no node could store a move. */
#ifndef TAPETE_PULSE_H
#define TAPETE_PULSE_H

#include <stdint.h>

/* For one thread at a time. It waits for its commit, and brings service/game/outages.h up to date
 * unless that fails. */
void pulse_beat(void);
int64_t pulse_due_at(void);

#endif
