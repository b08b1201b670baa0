#include "service/work/pulse.h"

#include "base/clock.h"
#include "service/game/outages.h"
#include "service/work/watch.h"
#include "store/outages.h"

#include <sodium.h>

enum {
    GAP_MILLISECONDS = 2500, /* a longer silence is an outage, though nothing was seen to fail */
    NODES = 64,              /* rows of pulses, of which a node picks one */
    PAGE_GAMES = 256,
};

static int node;
static int64_t tried_at, well_at; /* its latest beat, and the latest that succeeded */
static double failures;           /* the store's, as of that one */
static long outages_loaded;

/* A pulse bears the time at which it was sent, and its commit may have been the first to hang. So
 * an outage is counted from a second before. */
static bool store_pulse(int64_t last_pulse, bool has_been_away, int64_t now) {
    struct append append = {.error = &(struct error){0}};
    int64_t since = last_pulse > well_at ? last_pulse : well_at;
    if (has_been_away || now - since > GAP_MILLISECONDS)
        append_outage(&append, (struct outage){since - SECOND, now});
    append_pulse(&append, node, now);
    bool is_stored = store_append_and_wait(&append) == OUTCOME_STORED;
    append_free(&append);
    return is_stored;
}

struct page {
    struct due_place place;
    int count;
};

static void announce_game(void *context, const struct head_row *row) {
    struct page *page = context;
    *page = (struct page){{row->head.due_at, row->game}, page->count + 1};
    if (!row->head.awaits) return;
    watch_announce(topic_of_game(row->id));
    watch_announce(topic_of_feed(row->head.awaits, row->id));
}

/* Has those who follow a game with a running clock told of its new deadline. */
static void announce_deadlines(void) {
    struct page page = {0};
    do page.count = 0;
    while (store_list_due(page.place, INT64_MAX, PAGE_GAMES, announce_game, &page,
                          &(struct error){0}) &&
           page.count == PAGE_GAMES);
}

static bool learn_of_outages(long stored) {
    if (stored == outages_loaded) return true;
    if (!outages_load(&(struct error){0})) return false;
    outages_loaded = stored;
    announce_deadlines();
    return true;
}

/* A pulse may bring an outage with it, so the vitals are read again after one. */
static bool pulse_if_needed(struct vitals *vitals, bool has_been_away, int64_t now) {
    struct error ignored;
    if (!store_read_vitals(vitals, &ignored)) return false;
    return !vitals->has_clocks || (store_pulse(vitals->last_pulse, has_been_away, now) &&
                                   store_read_vitals(vitals, &ignored));
}

void pulse_beat(void) {
    int64_t now = clock_now();
    double failures_now = store_totals().failures;
    bool has_been_away = !well_at || tried_at != well_at || failures_now != failures;
    struct vitals vitals;
    if (!tried_at) node = (int)randombytes_uniform(NODES);
    tried_at = now;
    if (!pulse_if_needed(&vitals, has_been_away, now) || !learn_of_outages(vitals.outages)) return;
    well_at = now;
    failures = failures_now;
    /* A slow beat may itself have been in an outage, which only the next one can record. */
    if (clock_now() - now <= GAP_MILLISECONDS) outages_set_known(now);
}

/* At once, if the time has been set back. */
int64_t pulse_due_at(void) {
    return tried_at > clock_now() ? 0 : tried_at + SECOND;
}
