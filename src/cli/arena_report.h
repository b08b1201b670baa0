/* The results of `tapete arena`, on standard output. */
#ifndef TAPETE_ARENA_REPORT_H
#define TAPETE_ARENA_REPORT_H

#include "engine/arena.h"

void arena_report(const struct arena *arena, const struct tally *tally, bool as_json);

#endif
