/* How many connections and streams each client has, so that none can take them all. This machine's
 * own address and the trusted proxies have no limit. For any thread. */
#ifndef TAPETE_QUOTA_H
#define TAPETE_QUOTA_H

#include "base/error.h"

#include <netinet/in.h>

struct quota;
enum quota_kind { QUOTA_CONNECTION, QUOTA_STREAM, QUOTA_KINDS };

extern int quota_connections; /* the most for one client, or 0 for no limit; set before serving */

/* Counts one more against the client, or refuses. `*quota` is left alone unless it counted. */
bool quota_take(struct quota **quota, struct in6_addr client, enum quota_kind kind,
                struct error *error);
void quota_give_back(struct quota *quota, enum quota_kind kind); /* which may be NULL */

bool quota_is_crowd(const struct quota *quota); /* its client has more than a few connections */

#endif
