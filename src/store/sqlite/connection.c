/* One connection to SQLite, with its prepared statements. */
#include "store/sqlite/sqlite.h"

#include "base/memory.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool sqlite_failure(struct sqlite *sqlite, struct error *error) {
    int cause = errno; /* sqlite3_system_errno misses a failed COMMIT */
    int code = sqlite3_errcode(sqlite->db) & 0xFF;
    if (!cause || (code != SQLITE_IOERR && code != SQLITE_CANTOPEN))
        return store_failure(sqlite3_errstr(code), sqlite3_errmsg(sqlite->db), error);
    char summary[200];
    snprintf(summary, sizeof summary, "%s (%s)", sqlite3_errstr(code), strerror(cause));
    return store_failure(summary, summary, error);
}

struct sqlite *sqlite_connect(const char *path, int flags, struct error *error) {
    struct sqlite *sqlite = memory_new(sizeof *sqlite);
    if (sqlite3_open_v2(path, &sqlite->db, flags | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK) {
        sqlite_failure(sqlite, error);
        sqlite_disconnect(sqlite);
        return NULL;
    }
    sqlite3_busy_timeout(sqlite->db, BUSY_MILLISECONDS);
    return sqlite;
}

void sqlite_disconnect(void *connection) {
    struct sqlite *sqlite = connection;
    if (!sqlite) return;
    for (int i = 0; i < STATEMENTS_MAX; i++) sqlite3_finalize(sqlite->statements[i]);
    sqlite3_close(sqlite->db);
    free(sqlite);
}

bool sqlite_script(struct sqlite *sqlite, const char *sql, struct error *error) {
    return sqlite3_exec(sqlite->db, sql, NULL, NULL, NULL) == SQLITE_OK ||
           sqlite_failure(sqlite, error);
}

static sqlite3_stmt *prepare(struct sqlite *sqlite, const char *sql) {
    int i = statement_slot(sqlite->sql, sql);
    sqlite->sql[i] = sql;
    if (!sqlite->statements[i])
        sqlite3_prepare_v3(sqlite->db, sql, -1, SQLITE_PREPARE_PERSISTENT, &sqlite->statements[i],
                           NULL);
    return sqlite->statements[i];
}

static void bind_values(sqlite3_stmt *statement, const struct query *query) {
    for (int i = 0; i < query->count; i++) {
        if (query->values[i].is_number)
            sqlite3_bind_int64(statement, i + 1, query->values[i].number);
        else
            sqlite3_bind_text(statement, i + 1, query->values[i].text, -1, SQLITE_STATIC);
    }
}

static void read_row(sqlite3_stmt *statement, const struct query *query) {
    const char *columns[COLUMNS_MAX];
    int count = sqlite3_column_count(statement);
    assert(count <= COLUMNS_MAX);
    for (int i = 0; i < count; i++) columns[i] = (const char *)sqlite3_column_text(statement, i);
    query->read_row(query->context, columns);
}

bool sqlite_query(void *connection, const struct query *query, struct error *error) {
    sqlite3_stmt *statement = prepare(connection, query->sql);
    if (!statement) return sqlite_failure(connection, error);
    bind_values(statement, query);
    int result;
    while ((result = sqlite3_step(statement)) == SQLITE_ROW) read_row(statement, query);
    bool succeeded = result == SQLITE_DONE || sqlite_failure(connection, error);
    sqlite3_reset(statement); /* an open read would keep the log from being checkpointed */
    return succeeded;
}
