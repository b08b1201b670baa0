/* The results of `tapete arena`, on standard output. */
#ifndef TAPETE_ARENA_REPORT_H
#define TAPETE_ARENA_REPORT_H

#include "games/arena.h"

void arena_report(const struct match *match, const struct tally *tally, long games, bool as_json);

#endif
