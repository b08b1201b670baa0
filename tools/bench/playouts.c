/* Usage: playouts SECONDS RULESET SEATS OPTIONS. Plays random games through the public header
 * alone, on one core, and prints the steps a second. */
#include "engine/tapete.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Returns how many steps it took. */
static long play_out(tapete_match match, uint64_t *random) {
    tapete_action actions[TAPETE_ACTIONS_MAX];
    long steps = 0;
    for (int count; (count = tapete_actions(&match, actions)); steps++) {
        *random = *random * 6364136223846793005U + 1;
        if (!tapete_apply(&match, actions[(*random >> 32) * count >> 32].id, NULL, NULL)) abort();
    }
    return steps;
}

int main(int argc, char **argv) {
    if (argc != 5) return 2;
    double seconds = strtod(argv[1], NULL), start = now();
    int seats = (int)strtol(argv[3], NULL, 10);
    uint64_t random = 0;
    long steps = 0;
    for (uint64_t seed = 0; now() - start < seconds; seed++) {
        tapete_match match;
        if (!tapete_start(&match, argv[2], seats, argv[4], seed, NULL)) return 1;
        steps += play_out(match, &random);
    }
    printf("%.0f\n", (double)steps / (now() - start));
    return 0;
}
