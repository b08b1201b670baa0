/* Making the derived tables anew from the facts, with the functions that `verify` compares by. No
 * server may be using the store. It is safe to stop at any point, and to run again. */
#ifndef TAPETE_REBUILD_H
#define TAPETE_REBUILD_H

#include "base/error.h"

/* `visited` is told of each game. One that cannot be read comes with the cause, and is left as it
 * is. */
typedef void rebuild_visitor(const struct error *fault);
bool rebuild_all(rebuild_visitor *visited, struct error *error);

#endif
