/* A no-show is not rated, so walking away from a bad first hand would cost nothing. Instead, doing
 * it repeatedly keeps a player from rated games with strangers for a while. */
#ifndef TAPETE_NO_SHOWS_H
#define TAPETE_NO_SHOWS_H

#include "service/game/game.h"
#include "store/append.h"

void no_shows_append(struct append *append, const struct game *game); /* with its final state */

/* Whether this player may take a seat at this rated table. */
bool no_shows_admit(const struct game *game, const struct player *player, struct error *error);

#endif
