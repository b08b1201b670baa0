/* A snapshot as JSON or as plain text, by a request's parameters. */
#ifndef TAPETE_FORMAT_H
#define TAPETE_FORMAT_H

#include "http/request.h"

#define FORMAT_PARAMETERS "format", "lang", "steps", "size"

/* For a handler to call before it waits or changes anything. */
bool format_check(struct request *request);
bool format_is_text(struct request *request);

/* Each replies with that state, or with a part of it. */
bool format_snapshot(struct request *request, int seq); /* as the parameters say */
bool format_json(struct request *request, enum part part, int seq);

#endif
