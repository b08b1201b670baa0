/* Starting and stopping all that runs behind the requests: the store, workers and chores. */
#ifndef TAPETE_SERVICE_H
#define TAPETE_SERVICE_H

#include "base/error.h"

bool service_start(const char *database, int threads, struct error *error);
void service_stop(void); /* once no request is left */

#endif
