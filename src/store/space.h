/* Whether the disk that holds a SQLite file is nearly full. Nothing is known of PostgreSQL's. */
#ifndef TAPETE_SPACE_H
#define TAPETE_SPACE_H

#include "base/error.h"

void space_watch(const char *location); /* of the store that is open; the string must last */

/* False, with the cause, if what is left should be kept for the games in play. For any thread. */
bool space_is_ample(struct error *error);

#endif
