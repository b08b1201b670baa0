/* The spells in which no node could store a move, and what they do to a clock. For any thread. */
#ifndef TAPETE_OUTAGES_H
#define TAPETE_OUTAGES_H

#include "base/error.h"

#include <stdint.h>

bool outages_load(struct error *error);

/* When a clock that started then really runs out: it stands still during each outage. */
int64_t outages_deadline(int64_t started_at, int64_t deadline);

/* The time up to which every outage has been loaded. A later deadline may yet move. */
int64_t outages_known_until(void);
void outages_set_known(int64_t until);

#endif
