/* The tiles, numbered 0-0, 1-0, 1-1, 2-0 and so on up to 9-9. A smaller set is the first so many,
 * and goes by its highest half: 6 for the 28 tiles of a double-six set. */
#ifndef TAPETE_TILES_H
#define TAPETE_TILES_H

#include <stdbool.h>
#include <stdint.h>

enum { SUITS_MAX = 10, TILES_MAX = 55 };

/* Tile N is in the set if bit N is. */
typedef uint64_t tile_set;
#define TILE(n) ((tile_set)1 << (n))
#define ANY_TILE (TILE(TILES_MAX) - 1)

struct halves {
    uint8_t high, low;
};

extern const struct halves tile_halves[TILES_MAX];
extern const tile_set tiles_of_suit[SUITS_MAX]; /* those with a half of so many pips */

/* Either half may come first. */
static inline int tile_of(int half, int other) {
    int high = half > other ? half : other;
    return high * (high + 1) / 2 + half + other - high;
}

static inline int tile_pips(int tile) {
    return tile_halves[tile].high + tile_halves[tile].low;
}

static inline bool tile_is_double(int tile) {
    return tile_halves[tile].high == tile_halves[tile].low;
}

static inline int tiles_in_set(int set) {
    return tile_of(set, set) + 1;
}

static inline tile_set tiles_of_set(int set) {
    return TILE(tiles_in_set(set)) - 1;
}

static inline int tiles_count(tile_set tiles) {
    return __builtin_popcountll(tiles);
}

/* Takes the highest-numbered tile out of a set that is not empty. */
static inline int tiles_take(tile_set *tiles) {
    int tile = 63 - __builtin_clzll(*tiles);
    *tiles ^= TILE(tile);
    return tile;
}

/* Counting from 0, and from the lowest-numbered. */
static inline int tiles_nth(tile_set tiles, int n) {
    while (n--) tiles &= tiles - 1;
    return __builtin_ctzll(tiles);
}

int tiles_pips(tile_set tiles);

#endif
