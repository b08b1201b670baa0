/* Contests as clients are shown them. */
#ifndef TAPETE_REPORT_H
#define TAPETE_REPORT_H

#include "service/contests/contest.h"

/* One that has all its rounds, with its current round's meetings and standings. */
json_t *report_contest(const struct contest *contest, const struct token *token);

/* {"contests","next"}, each without those. With an account, only its own. NULL on failure. */
json_t *report_page(const char *account, int64_t before, int limit, struct error *error);

#endif
