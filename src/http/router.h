/* The table of routes. */
#ifndef TAPETE_ROUTER_H
#define TAPETE_ROUTER_H

#include "http/request.h"

enum { ROUTES_MAX = 32 };

struct route {
    const char *method, *path; /* each {name} in the path fills one of the request's path_values */
    handler *handler;
    const char *parameters[PARAMETERS_MAX + 1];
    handler *shortcut; /* tried first, on a game that may be out of date; it must commit or fail */
    bool takes_any_parameter;
    bool takes_invite; /* so its handler decides who may know of a private game */
    bool is_stream;    /* which has no HEAD */
    bool is_slow;      /* too slow for a network thread, so its handler runs on the pool */
    size_t body_limit; /* if not the usual one */
};

/* Sets the request's route, handler and path values, or its error. */
bool router_find(struct request *request);
void router_list_methods(const char *path, struct text *methods);

int route_number(const struct route *route); /* below ROUTES_MAX, even for NULL */

/* Whether its first path value is a game, which the request then loads before its handler runs. */
bool route_names_game(const struct route *route);

#endif
