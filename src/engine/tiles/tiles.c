#include "engine/tiles/tiles.h"

const struct halves tile_halves[TILES_MAX] = {
    {0, 0}, {1, 0}, {1, 1}, {2, 0}, {2, 1}, {2, 2}, {3, 0}, {3, 1}, {3, 2}, {3, 3}, {4, 0},
    {4, 1}, {4, 2}, {4, 3}, {4, 4}, {5, 0}, {5, 1}, {5, 2}, {5, 3}, {5, 4}, {5, 5}, {6, 0},
    {6, 1}, {6, 2}, {6, 3}, {6, 4}, {6, 5}, {6, 6}, {7, 0}, {7, 1}, {7, 2}, {7, 3}, {7, 4},
    {7, 5}, {7, 6}, {7, 7}, {8, 0}, {8, 1}, {8, 2}, {8, 3}, {8, 4}, {8, 5}, {8, 6}, {8, 7},
    {8, 8}, {9, 0}, {9, 1}, {9, 2}, {9, 3}, {9, 4}, {9, 5}, {9, 6}, {9, 7}, {9, 8}, {9, 9},
};

/* Each pair is tried both ways round, and counts when its higher half is first. */
#define ORDERED(high, low) ((tile_set)((high) >= (low)) << ((high) * ((high) + 1) / 2 + (low)))
#define PAIR(a, b) (ORDERED(a, b) | ORDERED(b, a))
#define SUIT(n)                                                                                    \
    (PAIR(n, 0) | PAIR(n, 1) | PAIR(n, 2) | PAIR(n, 3) | PAIR(n, 4) | PAIR(n, 5) | PAIR(n, 6) |    \
     PAIR(n, 7) | PAIR(n, 8) | PAIR(n, 9))

const tile_set tiles_of_suit[SUITS_MAX] = {SUIT(0), SUIT(1), SUIT(2), SUIT(3), SUIT(4),
                                           SUIT(5), SUIT(6), SUIT(7), SUIT(8), SUIT(9)};

int tiles_pips(tile_set tiles) {
    int pips = 0;
    while (tiles) pips += tile_pips(tiles_take(&tiles));
    return pips;
}
