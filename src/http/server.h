/* The HTTP server. A process has one. */
#ifndef TAPETE_SERVER_H
#define TAPETE_SERVER_H

#include "base/error.h"

struct server_settings {
    const char *listen;        /* HOST:PORT */
    const char *cors_origin;   /* "*", or origins separated by commas */
    const char *trusted_proxy; /* NULL, or addresses and networks separated by commas */
    bool is_quiet;             /* with no access log */
    int threads;
    int connections; /* the most at once */
    int create_rate; /* new games a minute for each address, or 0 for no limit */
};

extern struct server_settings server_settings; /* set before opening, and then only read */

/* Binds the address and holds back SIGTERM and SIGINT. Call it before starting any thread. */
bool server_open(struct error *error);

/* Serves until one of those signals comes, and returns once every request has been answered. */
void server_run(void);

#endif
