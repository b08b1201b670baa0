/* The statements that store an append, in SQL that every driver speaks.
 *
 * Each changes exactly one row, unless the append has been overtaken. Only the first can meet a
 * rival: a game's holders and states are each numbered without gaps, and it has no state until its
 * last holder. So the loser of a race has written nothing when it finds out. */
#ifndef TAPETE_ROWS_H
#define TAPETE_ROWS_H

#include "store/driver.h"

typedef void row_writer(void *context, const struct query *query);
void rows_of(const struct append *append, row_writer *put, void *context);

#endif
