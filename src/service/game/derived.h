/* The rows that are derived from a game, as a commit and `rebuild` write them and `verify` expects
 * them. They borrow the game's strings. */
#ifndef TAPETE_DERIVED_H
#define TAPETE_DERIVED_H

#include "service/game/game.h"

struct parties {
    struct party list[SEATS_MAX + 1];
    int count;
};

struct head derived_head(const struct game *game);
struct parties derived_parties(const struct game *game);
void derived_append_parties(struct append *append, const struct game *game); /* in place of any */

/* Puts a finished game among the results of its parties, and of the operator. */
void derived_append_ending(struct append *append, const struct game *game);

/* NULL if the account is none of them. */
const struct party *parties_find(const struct parties *parties, const char *account);

#endif
