/* JSON replies that are made once for each language, when they are first asked for. */
#ifndef TAPETE_FIXED_H
#define TAPETE_FIXED_H

#include "base/catalogue.h"
#include "http/request.h"

/* What it is made of must be among a few things that last for ever, since none is forgotten. */
struct recipe {
    json_t *(*make)(const struct recipe *recipe);
    const void *subject, *form;
    const struct catalogue *catalogue; /* which fixed_send sets, by the request's Accept-Language */
};

bool fixed_send(struct request *request, struct recipe recipe);

#endif
