/* Turning what a handler wrote into an HTTP reply. */
#ifndef TAPETE_REPLY_H
#define TAPETE_REPLY_H

#include "http/request.h"

enum MHD_Result reply_send(struct request *request);

#endif
