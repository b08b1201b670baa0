/* How a request wants its snapshots: as JSON or as plain text, with sentences or none, and as whom.
 */
#ifndef TAPETE_FORMAT_H
#define TAPETE_FORMAT_H

#include "http/request.h"
#include "service/play/worded.h"

#define FORMAT_PARAMETERS "format", "lang", "names", "steps", "size"

struct format {
    struct view view;
    struct style style;
    bool is_text;
    int steps; /* how many to tell, up to the one that led to the state; or NO_STEPS */
};

enum { NO_STEPS = -1 };

/* Of those parameters and "seat", it reads the ones that the route has. A reply that is worded for
 * its reader is kept from shared caches. */
bool format_read(struct request *request, struct format *format);

/* For a handler to call before it waits or changes anything. */
bool format_check(struct request *request);

/* Each replies with that state, or with a part of it. */
bool format_snapshot(struct request *request, int seq);
bool format_offer(struct request *request, int seq);

/* The latest snapshot, with the steps that lead to it from state `first` on. */
bool format_outcome(struct request *request, int first);

#endif
