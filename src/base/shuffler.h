/* Quick random numbers for simulations, which need millions and need not be checkable. The same
 * seed gives the same numbers. */
#ifndef TAPETE_SHUFFLER_H
#define TAPETE_SHUFFLER_H

#include <stdint.h>

struct shuffler {
    uint64_t state;
};

/* From 0 to n - 1, by the high bits of a linear congruential generator with Knuth's constants. */
static inline uint32_t shuffler_below(struct shuffler *shuffler, uint32_t n) {
    shuffler->state = shuffler->state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((shuffler->state >> 32) * n >> 32);
}

#endif
