/* What the files of the SQLite driver share. */
#ifndef TAPETE_SQLITE_H
#define TAPETE_SQLITE_H

#include "store/driver.h"

#include <sqlite3.h>

enum { BUSY_MILLISECONDS = 2000 }; /* that a statement waits for another program's lock */

struct sqlite {
    sqlite3 *db;
    const char *sql[STATEMENTS_MAX];
    sqlite3_stmt *statements[STATEMENTS_MAX];
    int room_for_keys; /* in `new_keys`; a new connection assumes none */
};

/* connection.c. `flags` are those of sqlite3_open_v2. */
struct sqlite *sqlite_connect(const char *path, int flags, struct error *error);
void sqlite_disconnect(void *connection);
bool sqlite_query(void *connection, const struct query *query, struct error *error);
bool sqlite_script(struct sqlite *sqlite, const char *sql, struct error *error);
bool sqlite_failure(struct sqlite *sqlite, struct error *error); /* always false */

/* backup.c */
bool sqlite_backup(struct sqlite *sqlite, const char *path, struct error *error);

/* keys.c. The first gives keys to the last so many states, within a transaction. */
bool sqlite_add_keys(struct sqlite *sqlite, int count, struct error *error);
void sqlite_drop_states(struct append *append, int64_t game);
bool sqlite_remake_keys(struct sqlite *sqlite, struct error *error);

/* commit.c */
bool sqlite_commit(struct sqlite *sqlite, struct append *batch, bool *may_be_stored,
                   struct error *error);

#endif
