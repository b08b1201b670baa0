/* The checks of RFC 9112 that libmicrohttpd leaves out, and the limit on a request's head. After
 * any of these refusals, the connection cannot be trusted with another request. */
#ifndef TAPETE_FRAMING_H
#define TAPETE_FRAMING_H

#include "base/error.h"

#include <microhttpd.h>

/* One for when the head has arrived, and one for when the body has, with any trailers. */
bool framing_check_head(struct MHD_Connection *connection, const char *path, const char *version,
                        struct error *error);
bool framing_check_end(struct MHD_Connection *connection, struct error *error);

/* The path of a target, which a client that takes us for a proxy sends as a whole URL. */
const char *framing_path_of(const char *target);

#endif
