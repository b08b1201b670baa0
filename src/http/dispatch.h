/* Taking a request through its stages: reading it, running its handlers on a network thread or on
 * a worker, committing what they plan, and sending the reply. libmicrohttpd calls these. */
#ifndef TAPETE_DISPATCH_H
#define TAPETE_DISPATCH_H

#include <microhttpd.h>

enum MHD_Result dispatch_arrival(void *unused, struct MHD_Connection *connection, const char *path,
                                 const char *method, const char *version, const char *upload,
                                 size_t *upload_size, void **context);
void dispatch_end(void *unused, struct MHD_Connection *connection, void **context,
                  enum MHD_RequestTerminationCode why);

#endif
