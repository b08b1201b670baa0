/* A game as GET /games/{id} shows it: its set-up, its seats and its latest snapshot. */
#ifndef TAPETE_SUMMARY_H
#define TAPETE_SUMMARY_H

#include "service/game/view.h"

bool summary_write(struct view view, struct json_writer *out, struct error *error);

/* It takes `more`, whose members are added or replace its own. `metadata` is what the reader has
 * just stored, and so need not read. Either may be NULL. */
bool summary_write_with(struct view view, json_t *more, const char *metadata,
                        struct json_writer *out, struct error *error);

json_t *summary_seats(struct view view, struct error *error); /* NULL on failure */

#endif
