/* A batch of appends as one PostgreSQL transaction, in two round trips: all its rows, and then the
 * commit. If a row turns out to have been taken, the batch is tried again without that append. */
#include "store/postgres/postgres.h"

#include <string.h>

enum { NOTICE_BYTES = 7000 }; /* and one more topic: a notice must hold under 8,000 */

struct attempt {
    struct postgres *postgres;
    struct append *batch;
    bool has_failed, was_overtaken;
    struct error *error;
};

/* Takes the next statement's result, and returns whether it succeeded but met no row. */
static bool take_result(struct attempt *attempt) {
    if (attempt->has_failed) return false;
    PGresult *result = postgres_take(attempt->postgres, attempt->error);
    bool met_no_row = result && strcmp(PQcmdTuples(result), "0") == 0;
    attempt->has_failed = !result;
    PQclear(result);
    return met_no_row;
}

static void send_rows(const struct attempt *attempt) {
    for (const struct append *append = attempt->batch; append; append = append->next) {
        if (append->outcome != OUTCOME_PENDING) continue;
        for (const struct row *row = append->rows; row; row = row->next)
            postgres_send(attempt->postgres, &row->query);
    }
}

static void check_rows(struct attempt *attempt) {
    for (struct append *append = attempt->batch; append; append = append->next) {
        if (append->outcome != OUTCOME_PENDING) continue;
        for (const struct row *row = append->rows; row; row = row->next)
            if (!row_rule_holds(row->query.rule, !take_result(attempt)) && !attempt->has_failed)
                append->outcome = OUTCOME_OVERTAKEN;
        attempt->was_overtaken |= append->outcome == OUTCOME_OVERTAKEN;
    }
}

/* Nodes that lock their games in one order, and then any other keys, before they write any row,
 * cannot deadlock. */
static void lock_games(const struct attempt *attempt) {
    static const char sql[] = "SELECT FROM heads WHERE game = ANY($1) ORDER BY game FOR UPDATE";
    struct text games = {0};
    text_add(&games, "{0");
    for (const struct append *append = attempt->batch; append; append = append->next)
        for (const struct row *row = append->rows; row; row = row->next)
            if (!row->next || row->next->game != row->game)
                text_printf(&games, ",%lld", (long long)row->game);
    text_add(&games, "}");
    postgres_send(attempt->postgres, &(struct query){sql, VALUES(TEXT(games.data))});
    text_free(&games);
}

/* Returns whether there were any. */
static bool lock_keys(const struct attempt *attempt) {
    static const char sql[] =
        "SELECT pg_advisory_xact_lock(" POSTGRES_LOCKS ", key) "
        "FROM unnest(string_to_array($1, ',')::integer[]) AS key ORDER BY key";
    struct text keys = {0};
    for (const struct append *append = attempt->batch; append; append = append->next)
        if (append->locks.size) text_add(&keys, append->locks.data);
    bool has_keys = keys.size;
    if (has_keys)
        postgres_send(attempt->postgres, &(struct query){sql, VALUES(TEXT(keys.data + 1))});
    text_free(&keys);
    return has_keys;
}

static bool write_rows(struct attempt *attempt) {
    attempt->was_overtaken = false;
    postgres_send(attempt->postgres, &(struct query){.sql = "BEGIN"});
    lock_games(attempt);
    deployment_send_check(attempt->postgres);
    bool has_keys = lock_keys(attempt);
    send_rows(attempt);
    attempt->has_failed = !postgres_flush(attempt->postgres, attempt->error);
    take_result(attempt); /* of BEGIN */
    take_result(attempt); /* of locking the games */
    if (take_result(attempt)) return deployment_refuse(attempt->error);
    if (has_keys) take_result(attempt);
    check_rows(attempt);
    return !attempt->has_failed && postgres_finish(attempt->postgres, attempt->error);
}

static bool write_all(struct attempt *attempt) {
    while (write_rows(attempt)) {
        if (!attempt->was_overtaken) return true;
        if (!postgres_script(attempt->postgres, "ROLLBACK", attempt->error)) break;
    }
    return false;
}

/* Each has as many topics as fit, between spaces. */
static void add_notices(struct text *sql, const struct append *batch) {
    size_t full_at = 0; /* the SQL's size at which the latest notice is full, or 0 before any */
    for (const struct append *append = batch; append; append = append->next)
        for (int i = 0; append->outcome == OUTCOME_PENDING && i < append->topic_count; i++) {
            if (sql->size < full_at) {
                text_add(sql, " ");
            } else {
                text_printf(sql, "%sNOTIFY %s, '", full_at ? "'; " : "", deployment_channel());
                full_at = sql->size + NOTICE_BYTES;
            }
            topic_write(&append->topics[i], sql);
        }
    if (full_at) text_add(sql, "'; ");
}

static bool notify_and_commit(const struct attempt *attempt) {
    struct text sql = {0};
    add_notices(&sql, attempt->batch);
    text_add(&sql, "COMMIT");
    bool is_committed = postgres_script(attempt->postgres, sql.data, attempt->error);
    text_free(&sql);
    return is_committed;
}

bool postgres_commit(struct postgres *postgres, struct append *batch, bool *may_be_stored,
                     struct error *error) {
    struct attempt attempt = {postgres, batch, .error = error};
    *may_be_stored = write_all(&attempt);
    return *may_be_stored && notify_and_commit(&attempt);
}
