/* A batch of appends as one PostgreSQL transaction, in two round trips: all its rows, and then the
 * commit. If a row turns out to have been taken, the batch is tried again without that append. */
#include "store/postgres/postgres.h"

#include "base/memory.h"
#include "store/rows.h"

#include <stdlib.h>
#include <string.h>

enum { IDS_A_NOTICE = 300 }; /* a notice holds under 8,000 bytes */

struct attempt {
    struct postgres *postgres;
    struct append **appends, *current;
    int count;
    bool has_failed, was_overtaken;
    struct error *error;
};

static void send_row(void *attempt, const struct query *query) {
    postgres_send(((struct attempt *)attempt)->postgres, query);
}

static void check_row(void *context, const struct query *query) {
    (void)query;
    struct attempt *attempt = context;
    PGresult *result =
        attempt->has_failed ? NULL : postgres_take(attempt->postgres, attempt->error);
    attempt->has_failed = !result;
    if (result && strcmp(PQcmdTuples(result), "0") == 0) {
        attempt->current->outcome = OUTCOME_OVERTAKEN;
        attempt->was_overtaken = true;
    }
    PQclear(result);
}

static void each_row(struct attempt *attempt, row_writer *visit) {
    for (int i = 0; i < attempt->count; i++) {
        attempt->current = attempt->appends[i];
        rows_of(attempt->current, visit, attempt);
    }
}

static bool write_rows(struct attempt *attempt) {
    attempt->was_overtaken = false;
    postgres_send(attempt->postgres, &(struct query){.sql = "BEGIN"});
    each_row(attempt, send_row);
    attempt->has_failed = !postgres_flush(attempt->postgres, attempt->error);
    check_row(attempt, NULL);
    each_row(attempt, check_row);
    return !attempt->has_failed && postgres_finish(attempt->postgres, attempt->error);
}

static void drop_overtaken(struct attempt *attempt) {
    int kept = 0;
    for (int i = 0; i < attempt->count; i++)
        if (attempt->appends[i]->outcome == OUTCOME_STORED)
            attempt->appends[kept++] = attempt->appends[i];
    attempt->count = kept;
}

static bool write_all(struct attempt *attempt) {
    while (write_rows(attempt)) {
        if (!attempt->was_overtaken) return true;
        if (!postgres_script(attempt->postgres, "ROLLBACK", attempt->error)) break;
        drop_overtaken(attempt);
    }
    return false;
}

/* Ids are the server's own URL-safe characters, so they need no quoting. */
static bool notify_and_commit(const struct attempt *attempt) {
    struct text sql = {0};
    for (int i = 0; i < attempt->count; i++) {
        if (i % IDS_A_NOTICE == 0) text_add(&sql, "NOTIFY " POSTGRES_CHANNEL ", '");
        text_add(&sql, attempt->appends[i]->id);
        text_add(&sql, (i + 1) % IDS_A_NOTICE && i + 1 < attempt->count ? " " : "'; ");
    }
    text_add(&sql, "COMMIT");
    bool is_committed = postgres_script(attempt->postgres, sql.data, attempt->error);
    text_free(&sql);
    return is_committed;
}

/* Nodes that take their rows in one order cannot deadlock. */
static int by_game(const void *a, const void *b) {
    int64_t first = (*(struct append *const *)a)->game, second = (*(struct append *const *)b)->game;
    return (first > second) - (first < second);
}

bool postgres_commit(struct postgres *postgres, struct append *batch, bool *may_be_stored,
                     struct error *error) {
    size_t count = 0;
    for (struct append *append = batch; append; append = append->next) count++;
    struct attempt attempt = {postgres, memory_new(count * sizeof(void *)), .error = error};
    for (struct append *append = batch; append; append = append->next) {
        append->outcome = OUTCOME_STORED;
        attempt.appends[attempt.count++] = append;
    }
    qsort(attempt.appends, count, sizeof(void *), by_game);
    *may_be_stored = write_all(&attempt);
    bool is_committed = *may_be_stored && notify_and_commit(&attempt);
    free(attempt.appends);
    return is_committed;
}
