#include "http/budget.h"

#include <stdatomic.h>

enum {
    FREE_BYTES = 32 * 1024,
    BUDGET_BYTES = 64 * 1024 * 1024,
    CLIENT_BYTES = 48 * 1024 * 1024, /* so that no one client can spend it all */
};

static atomic_size_t spent, spent_by[SHARES];

bool budget_hold(struct request *request, size_t size) {
    if (size <= FREE_BYTES || size <= request->held) return true;
    size_t more = size - request->held, total = atomic_fetch_add(&spent, more) + more;
    size_t own = atomic_fetch_add(&spent_by[request->share], more) + more;
    request->held = size;
    if (total <= BUDGET_BYTES && own <= CLIENT_BYTES) return true;
    budget_release(request);
    return fail(&request->error, ERROR_UNAVAILABLE,
                "The server has too many large bodies on their way. Try again shortly.");
}

void budget_release(struct request *request) {
    if (!request->held) return;
    spent -= request->held;
    spent_by[request->share] -= request->held;
    request->held = 0;
}
