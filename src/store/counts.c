/* Counting rows, for the metrics and for the commands that go through a whole database. */
#include "store/driver.h"

static void read_census(void *census, const char *const columns[]) {
    for (int i = 0; i < 3; i++) ((int64_t *)census)[i] = column_number(columns[i]);
}

bool store_count_games(long *count, struct error *error) {
    static const char sql[] = "SELECT (SELECT count(*) FROM games), "
                              "(SELECT min(number) FROM games "
                              "WHERE NOT EXISTS (SELECT 1 FROM heads WHERE game = number)), "
                              "(SELECT min(game) FROM keyed_states WHERE seq = 0 "
                              "AND NOT EXISTS (SELECT 1 FROM games WHERE number = game))";
    int64_t census[3] = {0};
    if (!store_query(&(struct query){sql, .read_row = read_census, .context = census}, error))
        return false;
    *count = census[0];
    return !(census[1] || census[2]) ||
           fail(error, ERROR_UNAVAILABLE, "Game number %lld has lost its row in the table %s.",
                (long long)(census[1] ? census[1] : census[2]), census[1] ? "heads" : "games");
}

bool store_count_idle(int64_t before, long *count, struct error *error) {
    static const char sql[] = "SELECT count(*) FROM heads WHERE updated_at < $1 AND " NOT_AWAITED;
    return store_query(&(struct query){sql, VALUES(NUMBER(before)), column_read_count, count},
                       error);
}

bool store_count_rows(long *count, struct error *error) {
    static const char sql[] =
        "SELECT (SELECT COALESCE(sum(seq + 3), 0) FROM heads) + (SELECT count(*) FROM holders) "
        "+ (SELECT count(*) FROM parties) + (SELECT count(*) FROM players) "
        "+ (SELECT count(*) FROM results) + (SELECT count(*) FROM uncounted) "
        "+ (SELECT count(*) FROM ratings) + (SELECT count(*) FROM contests) "
        "+ (SELECT count(*) FROM entries) + (SELECT count(*) FROM meetings) "
        "+ (SELECT count(*) FROM reseeds) + (SELECT count(*) FROM no_shows) "
        "+ (SELECT count(*) FROM accounts) + (SELECT count(*) FROM tokens) "
        "+ (SELECT count(*) FROM codes) + (SELECT count(*) FROM blocks) "
        "+ (SELECT count(*) FROM declines) + (SELECT count(*) FROM names) "
        "+ (SELECT count(*) FROM name_keys) + (SELECT count(*) FROM namings) "
        "+ (SELECT count(*) FROM rulings) + (SELECT count(*) FROM receipts) "
        "+ (SELECT count(*) FROM metadata) + (SELECT count(*) FROM endings) "
        "+ (SELECT count(*) FROM last_ending)";
    return store_query(&(struct query){sql, .read_row = column_read_count, .context = count},
                       error);
}

static void read_sizes(void *context, const char *const columns[]) {
    struct store_sizes *sizes = context;
    sizes->games = column_number(columns[0]);
    sizes->players = column_number(columns[1]);
    sizes->contests = column_number(columns[2]);
}

bool store_measure(struct store_sizes *sizes, struct error *error) {
    static const char sql[] = "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM players "
                              "JOIN accounts ON accounts.id = account WHERE erased = 0), "
                              "(SELECT count(*) FROM contests)";
    struct query bytes = {store_size_sql(), .read_row = column_read_count, &sizes->bytes};
    return store_query(&(struct query){sql, .read_row = read_sizes, sizes}, error) &&
           store_query(&bytes, error);
}
