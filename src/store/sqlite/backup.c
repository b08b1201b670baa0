/* A copy of the database that appears whole, synced, or not at all. */
#include "store/sqlite/sqlite.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool sync_path(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    bool is_synced = file >= 0 && fsync(file) == 0;
    if (file >= 0) close(file);
    return is_synced;
}

static bool cannot_write(const char *path, struct error *error) {
    return fail(error, ERROR_UNAVAILABLE, "Cannot write %s: %s.", path, strerror(errno));
}

/* One statement reads one moment, where a copy in steps would start again at every move. */
static bool fill(struct sqlite *sqlite, const char *draft, const char *path, struct error *error) {
    return sqlite_query(sqlite, &(struct query){"VACUUM INTO $1", VALUES(TEXT(draft))}, error) &&
           ((sync_path(draft) && rename(draft, path) == 0) || cannot_write(path, error));
}

bool sqlite_backup(struct sqlite *sqlite, const char *path, struct error *error) {
    if (access(path, F_OK) == 0)
        return fail(error, ERROR_UNAVAILABLE, "%s exists, and is left alone. Name a new file.",
                    path);
    struct text draft = {0};
    /* SQLite would take a name that starts with "file:" for a URI, and write elsewhere. */
    text_printf(&draft, "%s%s.part-XXXXXX", *path == '/' ? "" : "./", path);
    int file = mkstemp(draft.data);
    if (file >= 0) close(file);
    bool is_saved = file >= 0 ? fill(sqlite, draft.data, path, error) : cannot_write(path, error);
    if (file >= 0 && !is_saved) unlink(draft.data);
    if (is_saved) is_saved = sync_path(dirname(draft.data)) || cannot_write(path, error);
    text_free(&draft);
    return is_saved;
}
