/* The sizes of the store, for the metrics. A worker counts them, so that whoever asks need not wait
 * for a database that is slow or locked. For any thread. */
#ifndef TAPETE_CENSUS_H
#define TAPETE_CENSUS_H

#include "store/store.h"

/* Whether a count has been tried since that time on the steady clock, or must not be yet. If not,
 * one is begun, and TOPIC_CENSUS is announced at its end. */
bool census_is_as_of(int64_t micros);

bool census_latest(struct store_sizes *sizes); /* false if none has succeeded */

#endif
