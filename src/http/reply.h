/* Turning what a handler wrote into an HTTP reply. */
#ifndef TAPETE_REPLY_H
#define TAPETE_REPLY_H

#include "http/request.h"

/* Completes what has been written, on the same thread, since a large body takes a while to hash. */
void reply_finish(struct request *request);

/* With the reply's body or, if it is not NULL, with that stream, which it takes. */
enum MHD_Result reply_send(struct request *request, struct MHD_Response *stream);

#endif
