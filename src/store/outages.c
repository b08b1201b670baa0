#include "store/outages.h"

#include "store/driver.h"

void append_pulse(struct append *append, int node, int64_t at) {
    static const char sql[] =
        "INSERT INTO pulses VALUES ($1, $2) ON CONFLICT (node) DO UPDATE SET at = $2";
    APPEND(append, 0, sql, NUMBER(node), NUMBER(at));
}

void append_outage(struct append *append, struct outage outage) {
    static const char sql[] = "INSERT INTO outages VALUES ($1, $2) ON CONFLICT DO NOTHING";
    append_lock(append, "outages");
    APPEND(append, 0, sql, NUMBER(outage.ended_at), NUMBER(outage.began_at));
}

static void read_vitals(void *vitals, const char *const columns[]) {
    *(struct vitals *)vitals =
        (struct vitals){column_number(columns[0]), column_number(columns[1]), columns[2]};
}

bool store_read_vitals(struct vitals *vitals, struct error *error) {
    static const char sql[] = "SELECT max(at), "
                              "(SELECT count(*) FROM outages WHERE ended_at > 0), "
                              "(SELECT due_at FROM heads WHERE due_at > 0 AND awaits IS NOT NULL "
                              "ORDER BY due_at DESC LIMIT 1) FROM pulses WHERE node >= 0";
    return store_query(&(struct query){sql, .read_row = read_vitals, .context = vitals}, error);
}

static void read_outage(void *context, const char *const columns[]) {
    struct outages *outages = context;
    outages->list[outages->count++] =
        (struct outage){column_number(columns[0]), column_number(columns[1])};
}

bool store_read_outages(struct outages *outages, struct error *error) {
    static const char sql[] =
        "SELECT began_at, ended_at FROM outages WHERE ended_at > COALESCE((SELECT ended_at FROM "
        "outages WHERE ended_at > 0 ORDER BY ended_at DESC LIMIT 1 OFFSET $1), 0) ORDER BY "
        "ended_at";
    outages->count = 0;
    return store_query(&(struct query){sql, VALUES(NUMBER(OUTAGES_MAX)), read_outage, outages},
                       error);
}
