/* A batch of appends as one SQLite transaction. */
#include "store/rows.h"
#include "store/sqlite/sqlite.h"

struct attempt {
    struct sqlite *sqlite;
    struct append *append;
    struct error *error;
};

/* Writes one row, unless the append has already failed or been overtaken. */
static void put(void *context, const struct query *query) {
    const struct attempt *attempt = context;
    if (attempt->append->outcome != OUTCOME_STORED) return;
    if (!sqlite_query(attempt->sqlite, query, attempt->error))
        attempt->append->outcome = OUTCOME_FAILED;
    else if (sqlite3_changes(attempt->sqlite->db) == 0)
        attempt->append->outcome = OUTCOME_OVERTAKEN;
}

static bool put_append(struct sqlite *sqlite, struct append *append, struct error *error) {
    append->outcome = OUTCOME_STORED;
    rows_of(append, put, &(struct attempt){sqlite, append, error});
    return append->outcome != OUTCOME_FAILED;
}

bool sqlite_commit(struct sqlite *sqlite, struct append *batch, bool *may_be_stored,
                   struct error *error) {
    bool succeeded = sqlite_query(sqlite, &(struct query){.sql = "BEGIN IMMEDIATE"}, error);
    for (struct append *append = batch; append && succeeded; append = append->next)
        succeeded = put_append(sqlite, append, error);
    if (succeeded) {
        if (sqlite_query(sqlite, &(struct query){.sql = "COMMIT"}, error)) return true;
        /* A commit that was written but not synced can come back after a restart. */
        *may_be_stored = (sqlite3_errcode(sqlite->db) & 0xFF) != SQLITE_FULL;
    }
    if (!sqlite3_get_autocommit(sqlite->db)) sqlite3_exec(sqlite->db, "ROLLBACK", NULL, NULL, NULL);
    return false;
}
