/* Players' ratings, which are derived from the results of rated games in the order of their
 * commits. They are counted just after the game's end, so that its last move waits for nothing. */
#ifndef TAPETE_RATINGS_H
#define TAPETE_RATINGS_H

#include "service/game/change.h"

/* ratings.c. Counts some of the results that are waiting, if any are. Slow: call it on a worker. */
bool plan_ratings(struct change *change, struct error *error);

/* leaderboard.c. A player's "ratings", or NULL on failure. */
json_t *ratings_of_player(const char *id, struct error *error);

/* {"players","next"}, or NULL on failure. `cursor` is NULL or an earlier page's "next". */
json_t *ratings_page(const char *pool, enum player_kind kind, const char *cursor, int limit,
                     struct error *error);

/* audit.c. Works them all out afresh. Safe while a server counts more. */
bool ratings_verify(struct error *error);

#endif
