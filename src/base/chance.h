/* Streams of random numbers, of two kinds. Anyone who knows the seed can check the first, which is
 * the bytes of HMAC-SHA256(seed, "S:B") for a state's seq S and B = 0, 1, 2... The second hashes
 * nothing, and so is far quicker, but a player could predict it. */
#ifndef TAPETE_CHANCE_H
#define TAPETE_CHANCE_H

#include "base/shuffler.h"

struct chance {
    const char *seed; /* borrowed: it must outlive the stream. NULL in a quick one. */
    const char *prefix;
    int seq;
    unsigned blocks; /* computed so far; the first waits until a byte is needed */
    uint8_t bytes[32];
    unsigned left;
    struct shuffler quick;
};

/* The dice and deals of one state, and the separate numbers of the CPU that chooses its action. */
struct chance chance_of_state(const char *seed, int seq);
struct chance chance_of_cpu(const char *seed, int seq);

/* Streams that differ in either number are unrelated. */
struct chance chance_quick(uint64_t seed, uint64_t stream);

/* A uniform number from 0 to n - 1, for n from 1 to 256. */
int chance_below(struct chance *chance, int n);
uint64_t chance_seed(struct chance *chance); /* for quicker numbers */

#endif
