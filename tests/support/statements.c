/* Preloaded into a server, this writes each statement that it has SQLite prepare on standard error,
 * as a line that starts with "prepared: ". */
#include <dlfcn.h>
#include <sqlite3.h>
#include <stdio.h>

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int sqlite3_prepare_v3(sqlite3 *db, const char *sql, int size, unsigned flags,
                       sqlite3_stmt **statement, const char **rest) {
    __typeof__(sqlite3_prepare_v3) *prepare = dlsym(RTLD_NEXT, "sqlite3_prepare_v3");
    fprintf(stderr, "prepared: %s\n", sql);
    return prepare(db, sql, size, flags, statement, rest);
}
