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

/* The latest so many, oldest first. */
typedef void outage_reader(void *context, struct outage outage);
bool store_list_outages(int limit, outage_reader *reader, void *context, struct error *error);

#endif
