/* Pulses, and the outages that the gaps between them show. The rows are those of schema/, and are
 * written and read as store/append.h and store/store.h describe. */
#ifndef TAPETE_STORE_OUTAGES_H
#define TAPETE_STORE_OUTAGES_H

#include "store/store.h"

struct outage {
    int64_t began_at, ended_at;
};

void append_pulse(struct append *append, int node, int64_t at);
void append_outage(struct append *append, struct outage outage);

struct vitals {
    int64_t last_pulse; /* of any node, or 0 */
    long outages;       /* how many there have been */
    bool has_clocks;    /* that are running */
};
bool store_read_vitals(struct vitals *vitals, struct error *error);

enum { OUTAGES_MAX = 1024 }; /* the latest so many count */
struct outages {
    struct outage list[OUTAGES_MAX]; /* in the order in which they ended */
    int count;
};
bool store_read_outages(struct outages *outages, struct error *error);

#endif
