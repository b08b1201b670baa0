/* The reviews of finished games, which never change and are the same for all who may ask. To stay
 * within its bounds, it drops those that have gone longest unread. For any thread. */
#ifndef TAPETE_KEPT_REVIEWS_H
#define TAPETE_KEPT_REVIEWS_H

#include "service/game/game.h"

enum { KEPT_REVIEWS_MAX = 1024, KEPT_REVIEW_BYTES_MAX = 16 << 20 };

bool kept_reviews_get(const struct game *game, struct text *out);
void kept_reviews_offer(const struct game *game, const struct text *review); /* if it is over */

#endif
