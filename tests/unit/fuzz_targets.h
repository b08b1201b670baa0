/* What the fuzzer feeds, and what test_fuzz replays from tests/fuzz. Each takes any bytes, and
 * aborts if the service accepts them and then contradicts itself. */
#ifndef TAPETE_FUZZ_TARGETS_H
#define TAPETE_FUZZ_TARGETS_H

#include <jansson.h>
#include <stdbool.h>

/* `name` is "bodies", "positions" or "records". */
void fuzz_feed(const char *name, const char *bytes, size_t size);

/* How far to play on from what is accepted. Every state must be stored and read back the same, and
 * be written as text. In the slow steps, which come first, every level chooses, and the expert
 * analyses and reviews. */
struct effort {
    int steps, slow_steps;
};

bool fuzz_record(json_t *record, struct effort effort); /* false if it is refused */

#endif
