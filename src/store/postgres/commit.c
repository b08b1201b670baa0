/* A batch of appends as one PostgreSQL transaction, in two round trips: all its rows, and then the
 * commit. If a row turns out to have been taken, the batch is tried again without that append. */
#include "store/postgres/postgres.h"

#include "store/rows.h"

#include <string.h>

enum { IDS_A_NOTICE = 300 }; /* a notice holds under 8,000 bytes */

struct attempt {
    struct postgres *postgres;
    struct append *batch, *current;
    bool has_failed, was_overtaken;
    struct error *error;
};

static void send_row(void *attempt, const struct query *query) {
    postgres_send(((struct attempt *)attempt)->postgres, query);
}

/* Takes the next statement's result, and returns whether it succeeded but met no row. */
static bool take_result(struct attempt *attempt) {
    if (attempt->has_failed) return false;
    PGresult *result = postgres_take(attempt->postgres, attempt->error);
    bool met_no_row = result && strcmp(PQcmdTuples(result), "0") == 0;
    attempt->has_failed = !result;
    PQclear(result);
    return met_no_row;
}

static void check_row(void *context, const struct query *query) {
    (void)query;
    struct attempt *attempt = context;
    if (!take_result(attempt)) return;
    attempt->current->outcome = OUTCOME_OVERTAKEN;
    attempt->was_overtaken = true;
}

static void each_row(struct attempt *attempt, row_writer *visit) {
    for (attempt->current = attempt->batch; attempt->current;
         attempt->current = attempt->current->next)
        if (attempt->current->outcome == OUTCOME_STORED) rows_of(attempt->current, visit, attempt);
}

/* Nodes that lock their games in one order, before they write any row, cannot deadlock. */
static void send_lock(const struct attempt *attempt) {
    static const char sql[] = "SELECT FROM heads WHERE game = ANY($1) ORDER BY game FOR UPDATE";
    struct text games = {0};
    for (const struct append *append = attempt->batch; append; append = append->next)
        text_printf(&games, "%c%lld", games.size ? ',' : '{', (long long)append->game);
    text_add(&games, "}");
    postgres_send(attempt->postgres, &(struct query){sql, VALUES(TEXT(games.data))});
    text_free(&games);
}

static bool write_rows(struct attempt *attempt) {
    attempt->was_overtaken = false;
    postgres_send(attempt->postgres, &(struct query){.sql = "BEGIN"});
    send_lock(attempt);
    each_row(attempt, send_row);
    attempt->has_failed = !postgres_flush(attempt->postgres, attempt->error);
    take_result(attempt); /* of BEGIN */
    take_result(attempt); /* of the lock */
    each_row(attempt, check_row);
    return !attempt->has_failed && postgres_finish(attempt->postgres, attempt->error);
}

static bool write_all(struct attempt *attempt) {
    while (write_rows(attempt)) {
        if (!attempt->was_overtaken) return true;
        if (!postgres_script(attempt->postgres, "ROLLBACK", attempt->error)) break;
    }
    return false;
}

/* Ids are the server's own URL-safe characters, so they need no quoting. */
static bool notify_and_commit(const struct attempt *attempt) {
    struct text sql = {0};
    int count = 0;
    for (const struct append *append = attempt->batch; append; append = append->next) {
        if (append->outcome != OUTCOME_STORED) continue;
        if (count && count % IDS_A_NOTICE == 0) text_add(&sql, "'; ");
        text_add(&sql, count++ % IDS_A_NOTICE ? " " : "NOTIFY " POSTGRES_CHANNEL ", '");
        text_add(&sql, append->id);
    }
    text_add(&sql, count ? "'; COMMIT" : "COMMIT");
    bool is_committed = postgres_script(attempt->postgres, sql.data, attempt->error);
    text_free(&sql);
    return is_committed;
}

bool postgres_commit(struct postgres *postgres, struct append *batch, bool *may_be_stored,
                     struct error *error) {
    struct attempt attempt = {postgres, batch, .error = error};
    for (struct append *append = batch; append; append = append->next)
        append->outcome = OUTCOME_STORED;
    *may_be_stored = write_all(&attempt);
    return *may_be_stored && notify_and_commit(&attempt);
}
