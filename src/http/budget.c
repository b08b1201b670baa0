#include "http/budget.h"

#include <stdatomic.h>

enum { FREE_BYTES = 32 * 1024, BUDGET_BYTES = 64 * 1024 * 1024 };

static atomic_size_t spent;

bool budget_hold(size_t *held, size_t size, struct error *error) {
    if (size <= FREE_BYTES || size <= *held) return true;
    size_t more = size - *held, total = atomic_fetch_add(&spent, more) + more;
    *held = size;
    if (total <= BUDGET_BYTES) return true;
    budget_release(held);
    return fail(error, ERROR_UNAVAILABLE,
                "The server has too many large bodies on their way. Try again shortly.");
}

void budget_release(size_t *held) {
    if (*held) spent -= *held;
    *held = 0;
}
