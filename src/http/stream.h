/* Sending a reply in parts: server-sent events, or a download.
 *
 * The request's handler runs again whenever the socket has taken what it wrote before, so a slow
 * reader catches up from the store and no buffer grows. It writes what is new, or nothing to wait
 * for its topic. It ends the stream by failing, and what it has written is still sent. A download
 * that ends before it is whole has its connection broken, so that its reader cannot mistake it. */
#ifndef TAPETE_STREAM_H
#define TAPETE_STREAM_H

#include "http/request.h"

/* For a handler: each makes the reply a stream, which `add_more` writes. */
bool stream_begin_events(struct request *request, struct topic topic, handler *add_more);
bool stream_begin_download(struct request *request, const char *type, handler *add_more);

struct MHD_Response *stream_open(struct request *request);

#endif
