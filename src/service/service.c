#include "service/service.h"

#include "service/pool.h"
#include "service/turns.h"
#include "service/watch.h"
#include "store/store.h"

bool service_start(const char *database, int threads, struct error *error) {
    if (!store_open(database, watch_announce, error)) return false;
    pool_start(threads);
    turns_open();
    return true;
}

void service_stop(void) {
    turns_close();
    pool_stop();
    store_close();
}

bool service_is_ready(struct error *error) {
    return store_is_ready(error);
}
