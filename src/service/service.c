#include "service/service.h"

#include "service/accounts/name_keys.h"
#include "service/game/cache.h"
#include "service/tables/presence.h"
#include "service/work/chores.h"
#include "service/work/sweep.h"
#include "service/work/watch.h"
#include "service/work/workers.h"
#include "store/store.h"

/* This node's own presences were announced as they changed. */
static void hear_from_here(struct topic topic) {
    if (topic.kind != TOPIC_PRESENCE) watch_announce(topic);
}

static void hear_from_elsewhere(struct topic topic) {
    if (topic.kind == TOPIC_PRESENCE) presence_hear(topic);
    if (topic.kind == TOPIC_ALL) presence_listen();
    cache_forget(topic);
    hear_from_here(topic);
}

bool service_start(const char *database, int threads, struct error *error) {
    static const struct store_listener listener = {hear_from_here, hear_from_elsewhere};
    if (!store_open(database, &listener, error) || !name_keys_remake(error)) return false;
    presence_listen();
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
