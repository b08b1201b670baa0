/* Which pages on other origins may write, and read the replies, by --cors-origin. */
#ifndef TAPETE_CORS_H
#define TAPETE_CORS_H

#include "http/request.h"

/* Refuses any origin in the setting that no browser would ever send. */
bool cors_check_setting(struct error *error);

bool cors_is_open(void); /* to every origin */

/* Refuses a write from a page of any other origin than those and the server's own. A browser sends
 * some without a preflight, and only hides their replies. */
bool cors_allows(struct request *request);

/* Unless it is open, they depend on Origin, which the caller must put in Vary. */
void cors_add_headers(struct MHD_Response *response, const struct request *request);

#endif
