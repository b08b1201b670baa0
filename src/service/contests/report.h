/* Contests as clients are shown them. */
#ifndef TAPETE_REPORT_H
#define TAPETE_REPORT_H

#include "service/contests/progress.h"

/* All of one, with its latest round's pairings; its standings alone;
 * and those for a spreadsheet, which is in csv.c. */
json_t *report_contest(const struct progress *progress, const struct token *token);
json_t *report_standings(const struct progress *progress);
void report_csv(const struct progress *progress, struct text *out);

/* {"round","pairings"}, for one that has its entries; and {"contests","next"}, each with only its
 * terms and status. NULL on failure. */
json_t *report_round(const struct contest *contest, const char *text, struct error *error);
json_t *report_page(struct contest_listing listing, struct error *error);

#endif
