/* What the fuzzer feeds, and what test_fuzz replays from tests/fuzz. Each takes any bytes, and
 * aborts if the service accepts them and then contradicts itself. */
#ifndef TAPETE_FUZZ_TARGETS_H
#define TAPETE_FUZZ_TARGETS_H

#include <stddef.h>

/* `name` is "bodies", "positions" or "records". */
void fuzz_feed(const char *name, const char *bytes, size_t size);

#endif
