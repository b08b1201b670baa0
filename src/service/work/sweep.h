/* The thread that looks in the store for what is due: clocks, expiries, absences, and whatever
 * chores a crash, a fault or a full queue has left undone. */
#ifndef TAPETE_SWEEP_H
#define TAPETE_SWEEP_H

void sweep_start(void);
void sweep_stop(void);

#endif
