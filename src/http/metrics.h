/* What the server has done, for /metrics and the access log. For any thread. */
#ifndef TAPETE_METRICS_H
#define TAPETE_METRICS_H

#include "http/request.h"

/* A request's reply has been queued; for a stream, its head. */
void metrics_note_reply(const struct request *request);
void metrics_note_end(const struct request *request);

void metrics_log_operator(const struct request *request); /* whose change has been committed */

void metrics_write(struct text *out); /* in Prometheus's text format */

#endif
