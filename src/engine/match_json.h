/* A match as JSON: all of a snapshot but what a server adds. */
#ifndef TAPETE_MATCH_JSON_H
#define TAPETE_MATCH_JSON_H

#include "engine/match.h"
#include "engine/sight.h"

/* Each adds members to an object that is open: all of the snapshot's, with `ledger_seq` as in
 * struct notation; those of its "last", which a first state lacks; and "actions" alone. */
void match_write(struct json_writer *out, const struct match *match, int ledger_seq);
void match_write_last(struct json_writer *out, const struct match *match);
void match_write_actions(struct json_writer *out, const struct match *match);

/* Of a match that has secrets. */
struct viewpoint match_viewpoint(const struct match *match, seat_set viewer);

/* Adds all the snapshot's members, as those seats may see them. */
void match_write_seen(struct json_writer *out, const struct match *match, seat_set viewer);

#endif
