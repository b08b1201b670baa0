/* A game as GET /games/{id} shows it: its set-up, its seats and its latest snapshot. */
#ifndef TAPETE_SUMMARY_H
#define TAPETE_SUMMARY_H

#include "service/game/view.h"

void summary_write(struct view view, bool with_token, struct json_writer *out);
json_t *summary_seats(const struct game *game);

#endif
