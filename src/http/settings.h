/* What the flags of `tapete serve` say about HTTP. */
#ifndef TAPETE_SETTINGS_H
#define TAPETE_SETTINGS_H

#include <stdbool.h>

struct server_settings {
    const char *listen;        /* HOST:PORT */
    const char *cors_origin;   /* "*", or origins separated by commas */
    const char *trusted_proxy; /* NULL, or addresses and networks separated by commas */
    bool is_quiet;             /* with no access log */
    bool is_closed;            /* to all but players and the operator */
    int threads;
    int connections; /* the most at once */
};

extern struct server_settings server_settings; /* set before opening, and then only read */

#endif
