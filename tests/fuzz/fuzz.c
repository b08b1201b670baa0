/* libFuzzer's way in. `make fuzz` builds it, and names the target in FUZZ_TARGET. */
#include "../unit/fuzz_targets.h"

#include <sodium.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *target = getenv("FUZZ_TARGET");
    if (!target || sodium_init() < 0) abort();
    fuzz_feed(target, (const char *)bytes, size);
    return 0;
}
