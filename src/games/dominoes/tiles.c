#include "games/dominoes/tiles.h"

const struct halves tile_halves[TILES] = {
    {0, 0}, {1, 0}, {1, 1}, {2, 0}, {2, 1}, {2, 2}, {3, 0}, {3, 1}, {3, 2}, {3, 3},
    {4, 0}, {4, 1}, {4, 2}, {4, 3}, {4, 4}, {5, 0}, {5, 1}, {5, 2}, {5, 3}, {5, 4},
    {5, 5}, {6, 0}, {6, 1}, {6, 2}, {6, 3}, {6, 4}, {6, 5}, {6, 6},
};

/* Each pair is tried both ways round, and counts when its higher half is first. */
#define ORDERED(high, low) ((tile_set)((high) >= (low)) << ((high) * ((high) + 1) / 2 + (low)))
#define PAIR(a, b) (ORDERED(a, b) | ORDERED(b, a))
#define SUIT(n)                                                                                    \
    (PAIR(n, 0) | PAIR(n, 1) | PAIR(n, 2) | PAIR(n, 3) | PAIR(n, 4) | PAIR(n, 5) | PAIR(n, 6))

const tile_set tiles_of_suit[SUITS] = {SUIT(0), SUIT(1), SUIT(2), SUIT(3),
                                       SUIT(4), SUIT(5), SUIT(6)};

int tiles_pips(tile_set tiles) {
    int pips = 0;
    while (tiles) pips += tile_pips(tiles_take(&tiles));
    return pips;
}
