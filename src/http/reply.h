/* Turning what a handler wrote, or its refusal, into an HTTP reply. */
#ifndef TAPETE_REPLY_H
#define TAPETE_REPLY_H

#include "http/request.h"

/* Replaces the reply with the request's error, as an RFC 9457 problem. */
void reply_problem(struct request *request);

enum MHD_Result reply_send(struct request *request);

#endif
