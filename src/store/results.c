#include "store/results.h"

#include "base/clock.h"
#include "store/driver.h"

#include <math.h>

static const double RATING_SCALE = 1e12;

/* Far more than any mu, so that provisional players come after all the others. */
static const int64_t PROVEN_LEAD = 100000000000000000;

/* The first `nth` is the time, so that the results of two databases can be copied into one. */
void append_result(struct append *append, const struct result_row *result) {
    static const char sql[] =
        "INSERT INTO results VALUES ((SELECT COALESCE(max(nth) + 1, $1) FROM results), "
        "$2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) ON CONFLICT DO NOTHING";
    static const char queue[] =
        "INSERT INTO uncounted SELECT nth FROM results WHERE game = $1 ON CONFLICT DO NOTHING";
    const struct fixture *fixture = &result->fixture;
    append_lock(append, RESULTS_LOCK);
    APPEND(append, 0, sql, NUMBER(clock_now_micros()), TEXT(result->game),
           NUMBER(result->finished_at), TEXT(result->pool), TEXT(result->players),
           TEXT(result->ranks), TEXT(text_or_null(fixture->contest)), NUMBER(fixture->round),
           NUMBER(fixture->meeting), NUMBER(fixture->leg), TEXT(result->places),
           TEXT(result->scores));
    if (result->pool) APPEND(append, 0, queue, TEXT(result->game));
}

void append_no_show(struct append *append, const char *player, int64_t at, const char *game) {
    static const char sql[] = "INSERT INTO no_shows VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    APPEND(append, 0, sql, TEXT(player), NUMBER(at), TEXT(game));
}

void append_counted(struct append *append, int64_t nth) {
    static const char sql[] = "DELETE FROM uncounted WHERE nth = $1";
    append_lock(append, RESULTS_LOCK);
    APPEND(append, 0, sql, NUMBER(nth));
}

void append_rating(struct append *append, const char *player, const char *pool,
                   struct rating rating) {
    static const char sql[] =
        "INSERT INTO ratings VALUES ($1, $2, "
        "COALESCE((SELECT bot FROM players WHERE id = $1), 0), $3, $4, $5, $6, $7) "
        "ON CONFLICT (player, pool) DO UPDATE SET mu = $3, sigma = $4, ordinal = $5, games = $6, "
        "wins = $7";
    int64_t mu = llround(rating.mu * RATING_SCALE), sigma = llround(rating.sigma * RATING_SCALE);
    int64_t ordinal = mu + (rating.games >= PROVISIONAL_GAMES ? PROVEN_LEAD : 0);
    APPEND(append, 0, sql, TEXT(player), TEXT(pool), NUMBER(mu), NUMBER(sigma), NUMBER(ordinal),
           NUMBER(rating.games), NUMBER(rating.wins));
}

struct reading {
    result_reader *result;
    rating_reader *rating;
    void *context;
};

#define SELECT_RESULTS                                                                             \
    "SELECT results.nth, game, pool, players, ranks, finished_at, contest, round, board, leg, "    \
    "places, scores FROM "

static void read_result(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    struct result_row row = {.nth = column_number(columns[0]),
                             .game = columns[1],
                             .pool = columns[2],
                             .players = columns[3],
                             .ranks = columns[4],
                             .finished_at = column_number(columns[5]),
                             .fixture = {.round = column_int(columns[7]),
                                         .meeting = column_int(columns[8]),
                                         .leg = column_int(columns[9])},
                             .places = columns[10],
                             .scores = columns[11]};
    COPY_STRING(row.fixture.contest, columns[6]);
    reading->result(reading->context, &row);
}

static bool read_results(struct query query, result_reader *reader, void *context,
                         struct error *error) {
    query.read_row = read_result;
    query.context = &(struct reading){.result = reader, .context = context};
    return store_query(&query, error);
}

bool store_find_result(const char *game, result_reader *reader, void *context,
                       struct error *error) {
    static const char sql[] = SELECT_RESULTS "results WHERE game = $1";
    return read_results((struct query){sql, VALUES(TEXT(game))}, reader, context, error);
}

bool store_list_results(int64_t nth, int limit, result_reader *reader, void *context,
                        struct error *error) {
    static const char sql[] = SELECT_RESULTS "results WHERE nth > $1 ORDER BY nth LIMIT $2";
    return read_results((struct query){sql, VALUES(NUMBER(nth), NUMBER(limit))}, reader, context,
                        error);
}

bool store_list_uncounted(int limit, result_reader *reader, void *context, struct error *error) {
    static const char sql[] =
        SELECT_RESULTS "uncounted CROSS JOIN results WHERE results.nth = uncounted.nth "
                       "AND uncounted.nth > 0 ORDER BY uncounted.nth LIMIT $1";
    return read_results((struct query){sql, VALUES(NUMBER(limit))}, reader, context, error);
}

bool store_first_uncounted(long *nth, struct error *error) {
    static const char sql[] = "SELECT COALESCE((SELECT min(nth) FROM uncounted), "
                              "(SELECT max(nth) + 1 FROM results))";
    return store_query(&(struct query){sql, .read_row = column_read_count, .context = nth}, error);
}

static void read_no_shows(void *no_shows, const char *const columns[]) {
    *(struct no_shows *)no_shows =
        (struct no_shows){column_int(columns[0]), column_number(columns[1])};
}

bool store_count_no_shows(const char *player, int64_t after, struct no_shows *no_shows,
                          struct error *error) {
    static const char sql[] =
        "SELECT count(*), max(at) FROM no_shows WHERE player = $1 AND at > $2";
    return store_query(
        &(struct query){sql, VALUES(TEXT(player), NUMBER(after)), read_no_shows, no_shows}, error);
}

#define SELECT_RATINGS(name)                                                                       \
    "SELECT player, ordinal, pool, " name ", ratings.bot, mu, sigma, games, wins FROM ratings "

static void read_rating(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    struct rating_row row = {.place.ordinal = column_number(columns[1]),
                             .pool = columns[2],
                             .name = columns[3],
                             .is_bot = column_number(columns[4]),
                             .rating = {(double)column_number(columns[5]) / RATING_SCALE,
                                        (double)column_number(columns[6]) / RATING_SCALE,
                                        column_int(columns[7]), column_int(columns[8])}};
    COPY_STRING(row.place.player, columns[0]);
    reading->rating(reading->context, &row);
}

static bool read_ratings(struct query query, rating_reader *reader, void *context,
                         struct error *error) {
    query.read_row = read_rating;
    query.context = &(struct reading){.rating = reader, .context = context};
    return store_query(&query, error);
}

bool store_read_ratings(const char *player, rating_reader *reader, void *context,
                        struct error *error) {
    static const char sql[] = SELECT_RATINGS("NULL") "WHERE player = $1 ORDER BY pool";
    return read_ratings((struct query){sql, VALUES(TEXT(player))}, reader, context, error);
}

#define BEST(filter)                                                                               \
    SELECT_RATINGS(PLAYER_NAME)                                                                    \
    "CROSS JOIN players CROSS JOIN accounts WHERE players.id = player "                            \
    "AND accounts.id = account AND banned = 0 AND erased = 0 AND pool = $1 " filter                \
    "AND (ordinal, player) < ($2, $3) "                                                            \
    "ORDER BY ordinal DESC, player DESC LIMIT $4"

bool store_list_best(const char *pool, enum player_kind kind, const struct rating_place *after,
                     int limit, rating_reader *reader, void *context, struct error *error) {
    static const char *const sql[] = {[PEOPLE] = BEST("AND ratings.bot = 0 "),
                                      [BOTS] = BEST("AND ratings.bot = 1 "),
                                      [EVERYBODY] = BEST("")};
    return read_ratings((struct query){sql[kind], VALUES(TEXT(pool), NUMBER(after->ordinal),
                                                         TEXT(after->player), NUMBER(limit))},
                        reader, context, error);
}

bool store_read_all_ratings(rating_reader *reader, void *context, struct error *error) {
    return read_ratings((struct query){.sql = SELECT_RATINGS("NULL")}, reader, context, error);
}

static void name_misplaced(void *fault, const char *const columns[]) {
    error_set(fault, ERROR_DAMAGED, "player %.60s: Its row in ratings for %.60s is misplaced.",
              columns[0], columns[1]);
}

bool store_check_leaderboards(struct error *error) {
    static const char sql[] =
        "SELECT player, pool FROM ratings LEFT JOIN players ON id = player WHERE id IS NULL "
        "OR ratings.bot <> players.bot "
        "OR ordinal - mu <> CASE WHEN games >= $1 THEN CAST($2 AS bigint) ELSE 0 END LIMIT 1";
    struct error fault = {0};
    if (!store_query(&(struct query){sql, VALUES(NUMBER(PROVISIONAL_GAMES), NUMBER(PROVEN_LEAD)),
                                     name_misplaced, &fault},
                     error))
        return false;
    *error = fault;
    return !fault.code;
}
