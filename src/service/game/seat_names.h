/* What a game's seats are called. A player's name is looked up whenever it is shown, and never
 * copied into a game, so that a new name or an erasure shows everywhere at once. */
#ifndef TAPETE_SEAT_NAMES_H
#define TAPETE_SEAT_NAMES_H

#include "service/game/game.h"

struct seat_name {
    char name[NAME_SIZE];   /* or empty */
    char source[HASH_SIZE]; /* the account that typed it, or whose player's it is */
    bool is_typed;
    char player[ID_SIZE]; /* of whoever holds the seat or has it reserved, or empty */
    bool is_registered;   /* the name is that player's */
};

bool seat_names_look_up(const struct game *game, enum freshness freshness,
                        struct seat_name names[SEATS_MAX], struct error *error);

#endif
