/* A batch of appends as one SQLite transaction.
 *
 * An append that is overtaken at its first row, as the loser of a race nearly always is, has
 * written nothing. One that is overtaken later has, so the batch is rolled back and written again
 * without it. A savepoint for each append would make every move pay for that rare case. */
#include "store/sqlite/sqlite.h"

enum progress { WRITTEN, MUST_START_AGAIN, FAILED };

static enum progress write_append(struct sqlite *sqlite, struct append *append,
                                  struct error *error) {
    bool has_written = false;
    for (const struct row *row = append->rows; row; row = row->next) {
        struct query query = row->query;
        bool is_veto = query.rule == MUST_FIND_NOTHING, has_found = false;
        query.read_row = column_note_row;
        query.context = &has_found;
        if (!sqlite_query(sqlite, &query, error)) return FAILED;
        bool has_changed = !is_veto && sqlite3_changes(sqlite->db) > 0;
        has_written |= has_changed;
        if (row_rule_holds(query.rule, has_found || has_changed)) continue;
        append->outcome = OUTCOME_OVERTAKEN;
        return has_written ? MUST_START_AGAIN : WRITTEN;
    }
    return WRITTEN;
}

static enum progress write_batch(struct sqlite *sqlite, struct append *batch, struct error *error) {
    if (!sqlite_query(sqlite, &(struct query){.sql = "BEGIN IMMEDIATE"}, error)) return FAILED;
    enum progress progress = WRITTEN;
    int states = 0;
    for (struct append *append = batch; append && progress == WRITTEN; append = append->next) {
        if (append->outcome == OUTCOME_PENDING) progress = write_append(sqlite, append, error);
        if (append->outcome == OUTCOME_PENDING) states += append->states;
    }
    return progress != WRITTEN || sqlite_add_keys(sqlite, states, error) ? progress : FAILED;
}

bool sqlite_commit(struct sqlite *sqlite, struct append *batch, bool *may_be_stored,
                   struct error *error) {
    enum progress progress;
    do progress = write_batch(sqlite, batch, error);
    while (progress == MUST_START_AGAIN && sqlite_script(sqlite, "ROLLBACK", error));
    if (progress == WRITTEN) {
        if (sqlite_query(sqlite, &(struct query){.sql = "COMMIT"}, error)) return true;
        /* A commit that was written but not synced can come back after a restart. */
        *may_be_stored = (sqlite3_errcode(sqlite->db) & 0xFF) != SQLITE_FULL;
    }
    if (!sqlite3_get_autocommit(sqlite->db)) sqlite3_exec(sqlite->db, "ROLLBACK", NULL, NULL, NULL);
    return false;
}
