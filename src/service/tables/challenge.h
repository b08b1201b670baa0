/* Challenges, which are seats reserved for a player: who may make one, and word of those that have
 * been declined. */
#ifndef TAPETE_CHALLENGE_H
#define TAPETE_CHALLENGE_H

#include "service/game/change.h"

/* Checks the challenges of a game that the change is about to create, and gives it their terms.
 * `guests` has the account that each seat is reserved for, if any. It makes the plan's last read.
 */
bool challenge_prepare(struct game_change *change, struct game *game, const struct account guests[],
                       const struct token *token, struct error *error);

/* Refuses a token whose player that account has blocked. */
bool challenge_require_unblocked(const char *account, const struct token *token,
                                 struct error *error);

/* Adds word for the creator to a change that drops their table. */
void challenge_decline(struct game_change *change, const struct token *guest);

/* Adds "why" to the object if the game, which is gone, was declined. */
bool challenge_add_why(json_t *object, const char *game, struct error *error);

/* Rewords the refusal of a game that is gone, if this token declined it or was declined. */
void challenge_explain_missing(const char *game, const struct token *token, struct error *error);

json_t *challenges_declined_json(const struct token *token,
                                 struct error *error); /* NULL on failure */

#endif
