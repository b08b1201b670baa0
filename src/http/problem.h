/* A refusal as an RFC 9457 problem, with the status that its code calls for. */
#ifndef TAPETE_PROBLEM_H
#define TAPETE_PROBLEM_H

#include "http/request.h"

/* Replaces the reply with the request's error. */
void problem_write(struct request *request);

#endif
