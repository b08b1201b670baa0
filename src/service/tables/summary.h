/* A game as GET /games/{id} shows it: its set-up, its seats and its latest snapshot. */
#ifndef TAPETE_SUMMARY_H
#define TAPETE_SUMMARY_H

#include "service/game/view.h"

/* It takes `more`, if that is not NULL, whose members are added or replace its own. */
bool summary_write(struct view view, json_t *more, struct json_writer *out, struct error *error);
json_t *summary_seats(struct view view, struct error *error); /* NULL on failure */

#endif
