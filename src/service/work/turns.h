/* The actions that the server takes unasked: those of CPU seats, and of people out of time.
 *
 * They belong to the game, never to a request. A commit that leaves a CPU on turn starts it, and a
 * sweep of the store's heads finds the rest: clocks, and whatever a crash or a fault left undone.
 */
#ifndef TAPETE_TURNS_H
#define TAPETE_TURNS_H

void turns_open(void);
void turns_close(void); /* turns not yet begun stay due in the store */

/* Has the pool play whatever is due in this game. Never blocks; for any thread. */
void turns_start(const char *id);

#endif
