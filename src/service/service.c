#include "service/service.h"

#include "service/game/cache.h"
#include "service/work/chores.h"
#include "service/work/sweep.h"
#include "service/work/watch.h"
#include "service/work/workers.h"
#include "store/store.h"

static void hear_from_elsewhere(struct topic topic) {
    cache_forget(topic);
    watch_announce(topic);
}

bool service_start(const char *database, int threads, struct error *error) {
    static const struct store_listener listener = {watch_announce, hear_from_elsewhere};
    if (!store_open(database, &listener, error)) return false;
    workers_start(threads);
    chores_open();
    sweep_start();
    return true;
}

void service_stop(void) {
    chores_close();
    sweep_stop();
    workers_stop();
    store_close();
}
