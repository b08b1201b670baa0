/* Sending a reply that has no end in sight, as server-sent events.
 *
 * The request's handler runs again whenever the socket has taken what it wrote before, so a slow
 * reader catches up from the store and no buffer grows. It writes what is new, or nothing to wait
 * for its topic. It ends the stream by failing, and what it has written is still sent. */
#ifndef TAPETE_STREAM_H
#define TAPETE_STREAM_H

#include "http/request.h"

struct MHD_Response *stream_open(struct request *request);

#endif
