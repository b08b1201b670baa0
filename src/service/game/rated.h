/* What a game must be like to be rated. Every check passes for a game that is not. */
#ifndef TAPETE_RATED_H
#define TAPETE_RATED_H

#include "service/game/game.h"

/* Of a game that has been read from a request: its chance, its start and its clock. */
bool rated_check_terms(const struct game *game, struct error *error);

/* Of a new game's seats, given the account that each is reserved for, if any. */
bool rated_check_seats(const struct game *game, const struct account guests[],
                       const struct token *creator, struct error *error);

/* Whether the token may take a free seat. */
bool rated_admits(const struct game *game, const struct token *token, struct error *error);

/* These two hold whatever the game. Contests need server dice too. */
bool rated_refuse_cpu(struct error *error); /* always false */
bool rated_check_dice(const struct game *game, struct error *error);

#endif
