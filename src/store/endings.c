#include "store/endings.h"

#include "base/clock.h"
#include "store/driver.h"
#include "store/results.h"

void append_ending(struct append *append, int64_t game, const struct party parties[], int count) {
    static const char next[] =
        "INSERT INTO last_ending VALUES (0, $1) ON CONFLICT (id) DO UPDATE SET nth = "
        "CASE WHEN last_ending.nth < $1 THEN $1 ELSE last_ending.nth + 1 END";
    static const char sql[] =
        "INSERT INTO endings VALUES ($1, $2, (SELECT nth FROM last_ending WHERE id = 0)) "
        "ON CONFLICT DO NOTHING";
    append_lock(append, RESULTS_LOCK);
    APPEND(append, game, next, NUMBER(clock_now_micros()));
    APPEND_OPTIONAL(append, game, sql, NUMBER(game), TEXT(EVERY_ACCOUNT));
    for (int i = 0; i < count; i++)
        APPEND_OPTIONAL(append, game, sql, NUMBER(game), TEXT(parties[i].account));
}

struct reading {
    ending_reader *reader;
    void *context;
};

static void read_ending(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    reading->reader(reading->context, column_number(columns[0]), columns[1]);
}

bool store_list_endings(const char *account, int64_t after, int limit, ending_reader *reader,
                        void *context, struct error *error) {
    static const char sql[] = "SELECT nth, id FROM endings JOIN games ON number = game "
                              "WHERE account = $1 AND nth > $2 ORDER BY nth LIMIT $3";
    struct reading reading = {reader, context};
    return store_query(&(struct query){sql, VALUES(TEXT(account), NUMBER(after), NUMBER(limit)),
                                       read_ending, &reading},
                       error);
}

bool store_count_endings(int64_t game, long *lists, struct error *error) {
    static const char sql[] = "SELECT count(*) FROM endings WHERE game = $1";
    return store_query(&(struct query){sql, VALUES(NUMBER(game)), column_read_count, lists}, error);
}
