/* Who sits where. A game's seats are what its set-up makes them, after each of the deeds in its
 * rows of holders. Loading a game and planning a change to it apply a deed in the same way. */
#ifndef TAPETE_SEATING_H
#define TAPETE_SEATING_H

#include "service/game/game.h"

/* The schema explains each. */
#define TOOK "took"
#define RESERVED "reserved"
#define FREED "freed"
#define REMOVED "removed"
#define TO_CPU "cpu"
#define NAMED "named"

bool seating_apply(struct game *game, const struct holder *holder); /* false if it makes no sense */

/* Each borrows its strings. The caller may add `is_auto`. */
struct holder deed_of(const char *deed, int seat, const struct account *account);
struct holder deed_with_name(struct holder deed, const char *typed, const struct account *typist);

/* Whether or not it has claimed them. */
seat_set seating_reserved_for(const struct game *game, const struct token *token);

seat_set seating_claimed_by(const struct game *game,
                            const struct token *token); /* of the open ones */
seat_set seating_free(const struct game *game);         /* open, and neither claimed nor reserved */
bool seating_has_removed(const struct game *game, const struct token *token);

/* Whether it is the creator's, holds a seat, or has one reserved. */
bool seating_is_party(const struct game *game, const struct token *token);

#endif
