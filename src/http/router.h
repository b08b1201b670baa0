/* Finding the route of a request. */
#ifndef TAPETE_ROUTER_H
#define TAPETE_ROUTER_H

#include "http/request.h"

/* The router numbers the routes of its table after two of its own: no route, and a preflight. */
enum { ROUTES_MAX = 80, ROUTER_OWN_NUMBERS = 2 };

/* How the game that the first path value names is loaded, before the handler runs. */
enum game_loading {
    NO_GAME,
    READABLE_GAME, /* the latest on any node, unless it is somebody else's private game */
    /* The latest too, but an invite may let the client know of a private game. A POST's body is
     * parsed first, and if it is not JSON the reply is the same whether or not there is a game. */
    INVITED_GAME,
    CACHED_GAME, /* private or not, and it may be out of date: only a commit can rely on it */
};

enum audience {
    MEMBERS, /* who on an open server are anybody */
    VISITORS_TOO,
    OPERATOR,
};

struct route {
    const char *method, *path; /* each {name} in the path fills one of the request's path_values */
    handler *handler;
    const char *parameters[PARAMETERS_MAX + 1];
    enum game_loading game;
    enum audience audience;
    bool needs_account; /* as it is stored, and not only as this node has heard */
    bool takes_any_parameter;
    bool is_stream;    /* which has no HEAD */
    bool is_slow;      /* its handler thinks, and so runs where long reads do */
    handler *repeat;   /* if it takes an Idempotency-Key: answers from the request's receipt */
    size_t body_limit; /* if not the usual one */
};

/* The table ends with a NULL method. */
void router_use(const struct route table[]);

/* Sets the request's route, handler and path values, or its error. */
bool router_find(struct request *request);
void router_list_methods(const char *path, struct text *methods);

int route_number(const struct route *route); /* below ROUTES_MAX, even for NULL */

#endif
