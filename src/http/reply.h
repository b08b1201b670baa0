/* Turning what a handler wrote into an HTTP reply. */
#ifndef TAPETE_REPLY_H
#define TAPETE_REPLY_H

#include "http/request.h"

struct fixed_body reply_fix(const char *bytes, size_t size); /* which must last for good */
size_t reply_size(const struct reply *reply);                /* of its body */

/* Completes what has been written, on the same thread, since a large body takes a while to hash. */
void reply_finish(struct request *request);

/* With the reply's body or, if it is not NULL, with that stream, which it takes. */
enum MHD_Result reply_send(struct request *request, struct MHD_Response *stream);

#endif
