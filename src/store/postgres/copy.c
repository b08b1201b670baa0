/* Filling the tables from another database, in one transaction. */
#include "store/postgres/postgres.h"

#include "base/memory.h"

#include <string.h>

#define UNIQUE_VIOLATION "23505"

/* Pulses and outages belong to a whole database, so they are not copied. An outage of all time so
 * far takes their place, which starts every running clock afresh. */
#define RESTART_CLOCKS                                                                             \
    "INSERT INTO outages VALUES (extract(epoch FROM clock_timestamp()) * 1000, 0)"

/* Players of one database may have names that look alike, so no key of the table could refuse a
 * namesake from the other. */
#define NOTE_NAMES                                                                                 \
    "CREATE TEMP TABLE taken ON COMMIT DROP AS SELECT key, player FROM name_keys WHERE until IS "  \
    "NULL"
#define REFUSE_NAMESAKES                                                                           \
    "DO $$ BEGIN IF EXISTS (SELECT 1 FROM name_keys JOIN taken USING (key) WHERE until IS NULL "   \
    "AND name_keys.player NOT IN (SELECT player FROM taken)) THEN RAISE unique_violation; END "    \
    "IF; END $$"

/* Endings keep their numbers, so that the source's cursors hold, unless they must be moved on to
 * come after every cursor that the target has given out. Its nodes wait meanwhile. The row of
 * last_ending arrives with them, as game 0. */
#define AWAIT_ENDINGS "CREATE TEMP TABLE arrivals (LIKE endings) ON COMMIT DROP"
#define ADD_ENDINGS                                                                                \
    "INSERT INTO last_ending SELECT 0, 0 FROM arrivals LIMIT 1 ON CONFLICT (id) DO UPDATE SET id " \
    "= 0; "                                                                                        \
    "UPDATE arrivals SET nth = nth + greatest(0, "                                                 \
    "(SELECT nth + 1 FROM last_ending) - (SELECT min(nth) FROM arrivals)); "                       \
    "INSERT INTO endings SELECT * FROM arrivals WHERE game <> 0; "                                 \
    "UPDATE last_ending SET nth = greatest(nth, (SELECT max(nth) FROM arrivals))"

static const struct table {
    const char *select, *copy;
    int columns;
} tables[] = {
#define TABLE(name, columns, count)                                                                \
    { "SELECT " columns " FROM " name, "COPY " name " (" columns ") FROM STDIN CSV", count }
    TABLE("accounts", "id, version, recovery_hash, banned, erased, due", 6),
    TABLE("tokens", "hash, account, label, created_at, revoked", 5),
    TABLE("codes", "hash, account, token_hash, expires_at", 4),
    TABLE("blocks", "account, blocked", 2),
    TABLE("declines", "account, at, game, ruleset, guest", 5),
    TABLE("players", "id, account, bot, created_at", 4),
    TABLE("names", "player, nth, name, at, imposed", 5),
    TABLE("name_keys", "player, key, until, unicode", 4),
    TABLE("games", "number, id, setup, rematch_of", 4),
    TABLE("holders", "game, nth, seat, account, deed, auto, level", 7),
    TABLE("namings", "game, nth, account, name", 4),
    TABLE("states", "game, seq, action, snapshot", 4),
    TABLE(
        "heads",
        "game, ruleset, private, seq, status, updated_at, due_at, awaits, open, pairing, contest, "
        "version",
        12),
    TABLE("parties", "game, account, status, seated, ruleset, challenger", 6),
    TABLE(
        "results",
        "nth, game, finished_at, pool, players, ranks, contest, round, board, leg, places, scores",
        12),
    TABLE("uncounted", "nth", 1),
    TABLE("ratings", "player, pool, bot, mu, sigma, ordinal, games, wins", 8),
    TABLE("contests",
          "number, id, setup, status, round, version, due, private, corrections, last_result", 10),
    TABLE("entries", "contest, nth, deed, entry, round, account, partner, level, auto, name", 10),
    TABLE("meetings", "contest, round, board, sides, begun, game", 6),
    TABLE("rulings", "contest, round, board, nth, at, places, scores", 7),
    TABLE("reseeds", "game, seq, seed", 3),
    TABLE("no_shows", "player, at, game", 3),
    TABLE("receipts", "account, key, at, request, salt, created, made", 7),
    TABLE("metadata", "game, account, json", 3),
    {"SELECT game, account, nth FROM endings UNION ALL SELECT 0, '', nth FROM last_ending",
     "COPY arrivals FROM STDIN CSV", 3},
};

struct copying {
    PGconn *link;
    const struct source *source;
    const struct table *table;
    struct text line;
    long rows;
};

static void add_quoted(struct text *line, const char *value) {
    text_add(line, "\"");
    for (const char *quote; (quote = strchr(value, '"')); value = quote + 1) {
        text_add_bytes(line, value, (size_t)(quote - value) + 1);
        text_add(line, "\"");
    }
    text_add(line, value);
    text_add(line, "\"");
}

/* A failure to send shows when the copy ends. */
static void send_row(void *context, const char *const columns[]) {
    struct copying *copying = context;
    copying->line.size = 0;
    for (int i = 0; i < copying->table->columns; i++) {
        if (columns[i]) add_quoted(&copying->line, columns[i]);
        text_add(&copying->line, i + 1 < copying->table->columns ? "," : "\n");
    }
    PQputCopyData(copying->link, copying->line.data, (int)copying->line.size);
    copying->source->progress(++copying->rows);
}

static bool expect(PGresult *result, ExecStatusType status, struct error *error) {
    const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    bool is_expected = PQresultStatus(result) == status;
    if (state && strcmp(state, UNIQUE_VIOLATION) == 0)
        error_set(error, ERROR_UNAVAILABLE,
                  "Some of these games, or of these players' names or tokens, are there already.");
    else if (!is_expected)
        postgres_refusal(result, error);
    PQclear(result);
    return is_expected;
}

static bool copy_table(struct copying *copying, struct error *error) {
    struct query rows = {copying->table->select, .read_row = send_row, .context = copying};
    if (!expect(PQexec(copying->link, copying->table->copy), PGRES_COPY_IN, error) ||
        !copying->source->query(&rows, error))
        return false;
    PQputCopyEnd(copying->link, NULL);
    PGresult *result = PQgetResult(copying->link);
    PQclear(PQgetResult(copying->link)); /* the NULL that ends the statement */
    return expect(result, PGRES_COMMAND_OK, error);
}

bool postgres_fill(struct postgres *postgres, const struct source *source, struct error *error) {
    struct copying copying = {postgres->link, .source = source};
    bool goes_on = postgres_script(postgres, "BEGIN; " NOTE_NAMES "; " AWAIT_ENDINGS, error);
    PQsetnonblocking(postgres->link, false); /* so that sending waits, instead of piling up */
    for (size_t i = 0; goes_on && i < COUNT_OF(tables); i++) {
        copying.table = &tables[i];
        goes_on = copy_table(&copying, error);
    }
    text_free(&copying.line);
    goes_on = goes_on && expect(PQexec(postgres->link, REFUSE_NAMESAKES), PGRES_COMMAND_OK, error);
    if (!goes_on ||
        !postgres_script(postgres, RESTART_CLOCKS "; ANALYZE " POSTGRES_TABLES "; " ADD_ENDINGS,
                         error))
        return fail(error, ERROR_UNAVAILABLE, "Nothing was copied. %s", error->detail);
    return postgres_script(postgres, "COMMIT", error) ||
           fail(error, ERROR_UNAVAILABLE,
                "%.280s The outcome is unknown; it is safe to copy again.", error->detail);
}
