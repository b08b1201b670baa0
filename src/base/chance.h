/* Random numbers that anyone who knows the seed can recompute: the bytes of
 * HMAC-SHA256(seed, "S:B") for a state's seq S and B = 0, 1, 2... */
#ifndef TAPETE_CHANCE_H
#define TAPETE_CHANCE_H

#include <stdint.h>

struct chance {
    const char *seed; /* borrowed: it must outlive the stream */
    const char *prefix;
    int seq;
    unsigned blocks; /* computed so far; the first waits until a byte is needed */
    uint8_t bytes[32];
    unsigned left;
};

/* The dice and deals of one state, and the separate numbers of the CPU that chooses its action. */
struct chance chance_of_state(const char *seed, int seq);
struct chance chance_of_cpu(const char *seed, int seq);

/* A uniform number from 0 to n - 1, for n from 1 to 256. */
int chance_below(struct chance *chance, int n);

#endif
