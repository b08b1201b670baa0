/* When a game is over, who has won and where each side is placed. That follows from its own rules,
 * and from who has resigned or has yet to show up. */
#ifndef TAPETE_ENDING_H
#define TAPETE_ENDING_H

#include "service/game/game.h"

/* Those seats, and their partners. */
seat_set ending_sides_of(seat_set seats, struct standing standing);

/* What ends the game here, or NULL. At an end it sets `winners`, `places` and `absent`. */
const char *ending_find(struct snapshot *now, struct standing standing);

#endif
