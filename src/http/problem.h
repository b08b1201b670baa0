/* A refusal as an RFC 9457 problem, with the status that its code calls for. */
#ifndef TAPETE_PROBLEM_H
#define TAPETE_PROBLEM_H

#include "http/request.h"

/* Replaces the reply with the request's error. */
void problem_write(struct request *request);

/* Sends one without libmicrohttpd, on a connection that is about to be closed. */
void problem_send(int socket, const struct error *error);

#endif
