/* The table of routes. */
#ifndef TAPETE_ROUTES_H
#define TAPETE_ROUTES_H

#include "http/router.h"

extern const struct route routes[];

#endif
