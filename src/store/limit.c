#include "store/limit.h"

static _Thread_local enum reading_size limit = READ_MUCH, refused;

void store_limit_reads(enum reading_size most) {
    limit = most;
    refused = READ_NOTHING;
}

enum reading_size store_refused_read(void) {
    return refused;
}

bool store_may_read(enum reading_size size, struct error *error) {
    if (size <= limit) return true;
    if (size > refused) refused = size;
    return fail(error, ERROR_UNAVAILABLE, "The server has too much to do. Try again shortly.");
}
