/* Letting new connections in, or turning them away. For the thread that accepts.
 *
 * A client that is over its quota may come straight back, thousands of times over, and everybody's
 * new connections would queue behind its own. So those are accepted at once and answered at a
 * steady pace. One is answered early if another connection needs its place. */
#ifndef TAPETE_ADMISSION_H
#define TAPETE_ADMISSION_H

#include <sys/socket.h>

void admission_take(int socket, const struct sockaddr_storage *address);

/* Answers those whose turn has come. Returns the milliseconds until it should be called again. */
int admission_tend(void);

#endif
