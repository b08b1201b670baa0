#include "service/game/outages.h"

#include "store/outages.h"

#include <pthread.h>
#include <stdatomic.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct outages known;
static _Atomic int64_t last_ended_at, known_until;

bool outages_load(struct error *error) {
    struct outages stored;
    if (!store_read_outages(&stored, error)) return false;
    pthread_mutex_lock(&lock);
    known = stored;
    last_ended_at = known.count ? known.list[known.count - 1].ended_at : 0;
    pthread_mutex_unlock(&lock);
    return true;
}

/* Outages overlap when several nodes report the same one, and no moment is given back twice. */
int64_t outages_deadline(int64_t started_at, int64_t deadline) {
    if (started_at >= last_ended_at) return deadline;
    int64_t counted_until = started_at;
    pthread_mutex_lock(&lock);
    for (const struct outage *outage = known.list; outage < known.list + known.count; outage++) {
        int64_t from = outage->began_at > counted_until ? outage->began_at : counted_until;
        if (from >= deadline || from >= outage->ended_at) continue;
        deadline += outage->ended_at - from;
        counted_until = outage->ended_at;
    }
    pthread_mutex_unlock(&lock);
    return deadline;
}

int64_t outages_known_until(void) {
    return known_until;
}

void outages_set_known(int64_t until) {
    known_until = until;
}
