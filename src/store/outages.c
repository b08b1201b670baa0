#include "store/outages.h"

#include "store/driver.h"

void append_pulse(struct append *append, int node, int64_t at) {
    static const char sql[] =
        "INSERT INTO pulses VALUES ($1, $2) ON CONFLICT (node) DO UPDATE SET at = $2";
    append_row(append, 0, &(struct query){sql, VALUES(NUMBER(node), NUMBER(at))});
}

void append_outage(struct append *append, struct outage outage) {
    static const char sql[] = "INSERT INTO outages VALUES ($1, $2) ON CONFLICT DO NOTHING";
    append_lock(append, "outages");
    append_row(append, 0,
               &(struct query){sql, VALUES(NUMBER(outage.ended_at), NUMBER(outage.began_at))});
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

struct reading {
    outage_reader *reader;
    void *context;
};

static void read_outage(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    reading->reader(reading->context,
                    (struct outage){column_number(columns[0]), column_number(columns[1])});
}

bool store_list_outages(int limit, outage_reader *reader, void *context, struct error *error) {
    static const char sql[] =
        "SELECT began_at, ended_at FROM outages WHERE ended_at > COALESCE((SELECT ended_at FROM "
        "outages WHERE ended_at > 0 ORDER BY ended_at DESC LIMIT 1 OFFSET $1), 0) ORDER BY "
        "ended_at";
    struct reading reading = {reader, context};
    return store_query(&(struct query){sql, VALUES(NUMBER(limit)), read_outage, &reading}, error);
}
