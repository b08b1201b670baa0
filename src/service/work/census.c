#include "service/work/census.h"

#include "base/clock.h"
#include "service/work/watch.h"
#include "service/work/workers.h"

#include <limits.h>

/* Anybody may ask, and counting a large database is slow. So a slow count is followed by a rest of
 * so many times as long, up to a minute. */
enum { SLOW_MICROS = 50000, REST_FACTOR = 100, REST_MICROS_MAX = 60000000 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct store_sizes latest;
static bool has_counted, is_counting;
static int64_t stands_until; /* for whoever has asked by then */

static void count(struct job *job) {
    (void)job;
    struct store_sizes sizes;
    int64_t began = clock_steady_micros();
    bool is_counted = store_measure(&sizes, &(struct error){0});
    int64_t took = clock_steady_micros() - began,
            rest = is_counted && took > SLOW_MICROS ? took * REST_FACTOR : 0;
    pthread_mutex_lock(&lock);
    if (is_counted) latest = sizes;
    has_counted |= is_counted;
    stands_until = began + (rest < REST_MICROS_MAX ? rest : REST_MICROS_MAX);
    is_counting = false;
    pthread_mutex_unlock(&lock);
    watch_announce((struct topic){.kind = TOPIC_CENSUS});
}

bool census_is_as_of(int64_t micros) {
    static struct job job = {.run = count};
    pthread_mutex_lock(&lock);
    bool is_current = micros <= stands_until;
    if (!is_current && !is_counting) is_counting = workers_submit(&job, LANE_READ, INT_MAX);
    pthread_mutex_unlock(&lock);
    return is_current;
}

bool census_latest(struct store_sizes *sizes) {
    pthread_mutex_lock(&lock);
    *sizes = latest;
    bool is_known = has_counted;
    pthread_mutex_unlock(&lock);
    return is_known;
}
