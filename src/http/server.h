/* The HTTP server. A process has one. */
#ifndef TAPETE_SERVER_H
#define TAPETE_SERVER_H

#include "http/router.h"
#include "http/settings.h"

/* Binds the address and holds back SIGTERM and SIGINT. Call it before starting any thread. */
bool server_open(struct error *error);

/* Serves these routes until one of those signals comes, and returns once every request has been
 * answered. */
void server_run(const struct route routes[]);

#endif
