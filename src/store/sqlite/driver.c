/* The SQLite driver: recognising, locking and upgrading the file, and recovering from a fault. */
#include "store/sqlite/sqlite.h"

#include "base/clock.h"
#include "base/log.h"
#include "store/migrations.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define FOLDER "schema/sqlite/"
enum { APPLICATION_ID = 0x54415045 /* "TAPE" */ };

/* Every move waits while the log is checkpointed, so the slowest moves depend on how long it has
 * grown. This is below SQLite's own 1,000 pages, at little cost in moves a second. */
enum { CHECKPOINT_PAGES = 400 };

enum { SCRUB_MILLISECONDS = 3 }; /* that moves may wait for readers to leave the log */
enum { SCRUB_RETRY_MICROS = 500000 };

static struct sqlite *owner; /* the only connection that writes or checkpoints */
static struct text path;
static int lock = -1;

struct identity {
    long application, version, tables;
};

static void read_identity(void *identity, const char *const columns[]) {
    *(struct identity *)identity = (struct identity){
        strtol(columns[0], NULL, 10), strtol(columns[1], NULL, 10), strtol(columns[2], NULL, 10)};
}

static bool only_reads(enum purpose purpose) {
    return purpose == TO_READ || purpose == TO_BACK_UP;
}

static bool identify(enum purpose purpose, int *version, struct error *error) {
    static const char sql[] = "SELECT application_id, user_version, (SELECT count(*) FROM "
                              "sqlite_schema) FROM pragma_application_id, pragma_user_version";
    struct identity found = {0};
    bool is_sqlite = sqlite_query(
        owner, &(struct query){.sql = sql, .read_row = read_identity, .context = &found}, error);
    if (!is_sqlite && sqlite3_errcode(owner->db) != SQLITE_NOTADB) return false;
    /* SQLite takes a file of one byte for an empty database. */
    struct stat file;
    bool is_blank = !found.application && !found.version && !found.tables &&
                    stat(path.data, &file) == 0 && file.st_size != 1;
    if (!is_sqlite || (found.application != APPLICATION_ID && !is_blank))
        return fail(error, ERROR_UNAVAILABLE, "It is not a Tapete database. Choose another --db.");
    *version = (int)found.version;
    return migration_accepts(FOLDER, *version, purpose, !only_reads(purpose), error);
}

/* A lock file that root made would keep out the user who owns the database. */
static void give_lock_to_owner(void) {
    struct stat file;
    if (geteuid() == 0 && stat(path.data, &file) == 0 &&
        fchown(lock, file.st_uid, file.st_gid) != 0)
        perror("The lock file could not be given to the database's owner");
}

/* A file apart, since closing any descriptor of the database itself would drop SQLite's locks. */
static bool take_lock(struct error *error) {
    struct text name = {0};
    text_printf(&name, "%s.lock", path.data);
    lock = open(name.data, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
    bool is_taken = lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0;
    if (is_taken) give_lock_to_owner();
    if (!is_taken && errno == EWOULDBLOCK)
        error_set(error, ERROR_UNAVAILABLE,
                  "It is in use by another Tapete server. Stop that one, or choose another --db.");
    else if (!is_taken)
        error_set(error, ERROR_UNAVAILABLE, "%s cannot be locked: %s. It must belong to this user.",
                  name.data, strerror(errno));
    text_free(&name);
    return is_taken;
}

static bool run_and_mark(const char *sql, int version, struct error *error) {
    struct text script = {0};
    text_printf(&script, "BEGIN; %s PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
                sql, APPLICATION_ID, version);
    bool succeeded = sqlite_script(owner, script.data, error);
    text_free(&script);
    return succeeded;
}

static bool upgrade(int version, struct error *error) {
    for (const char *sql; (sql = migration_from(FOLDER, version));)
        if (!run_and_mark(sql, ++version, error)) return false;
    return true;
}

/* The triggers guard states from other programs; here they would only slow each insert. */
static void drop_guard(void) {
    sqlite3_db_config(owner->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
}

static bool prepare_to_write(struct error *error) {
    drop_guard();
    sqlite3_db_config(owner->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    sqlite3_wal_autocheckpoint(owner->db, CHECKPOINT_PAGES);
    /* The limit gives back the room that the log took during a backup. */
    return sqlite_script(owner,
                         "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
                         "PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16777216",
                         error);
}

/* A crash can leave a commit written but not synced, and nobody may see it until it is. A
 * checkpoint syncs the log first, so it has done that much even if the disk is full. */
static bool sync_log(struct error *error) {
    int result = sqlite3_wal_checkpoint(owner->db, NULL);
    return result == SQLITE_OK || result == SQLITE_FULL || sqlite_failure(owner, error);
}

static bool reseed(long *games, struct error *error) {
    bool is_reseeded = sqlite_script(owner, RESEED("lower(hex(randomblob(16)))"), error);
    *games = sqlite3_changes(owner->db);
    return is_reseeded;
}

/* A server keeps its file in WAL mode, and `backup` writes one that is not. Such a file stays so
 * until it has been reseeded and a server takes it, so a kill in between skips nothing. A
 * reseed trusts the heads, so it does not come before a rebuild. */
static bool take_charge(int version, enum purpose purpose, struct error *error) {
    static const char sql[] = "SELECT journal_mode <> 'wal' FROM pragma_journal_mode";
    long is_backup = false, games = 0;
    if (version &&
        !sqlite_query(owner, &(struct query){sql, .read_row = column_read_count, &is_backup},
                      error))
        return false;
    if (!is_backup) return prepare_to_write(error) && sync_log(error) && upgrade(version, error);
    drop_guard();
    if (!upgrade(version, error) || (purpose != TO_MEND && !reseed(&games, error))) return false;
    if (games) log_line("This is a backup, so %ld unfinished games have new seeds.", games);
    return purpose != TO_SERVE || prepare_to_write(error);
}

static void close_file(void) {
    sqlite_disconnect(owner);
    owner = NULL;
    if (lock >= 0) close(lock);
    lock = -1;
    text_free(&path);
}

static bool open_file(const char *location, enum purpose purpose, struct error *error) {
    int flags = only_reads(purpose) ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
    owner = sqlite_connect(location, flags | (purpose == TO_SERVE ? SQLITE_OPEN_CREATE : 0), error);
    if (!owner) return false;
    const char *name = sqlite3_db_filename(owner->db, "main");
    if (!*name) return fail(error, ERROR_UNAVAILABLE, "Games must be kept in a file.");
    text_add(&path, name);
    /* Until the file is known to be ours, closing it must not fold in a log that it came with. */
    bool has_log = access(sqlite3_filename_wal(name), F_OK) == 0;
    sqlite3_db_config(owner->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log, NULL);
    int version;
    if (!identify(purpose, &version, error)) return false;
    return only_reads(purpose) || (take_lock(error) && identify(purpose, &version, error) &&
                                   take_charge(version, purpose, error));
}

static bool open_database(const char *location, enum purpose purpose,
                          const struct store_listener *listener, struct error *error) {
    (void)listener;
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); /* or every allocation takes a global lock */
    if (open_file(location, purpose, error)) return true;
    close_file();
    return fail(error, ERROR_UNAVAILABLE, "Cannot open %s. %s", location, error->detail);
}

static void *connect_reader(struct error *error) {
    return sqlite_connect(path.data, SQLITE_OPEN_READONLY, error);
}

static bool commit(struct append *batch, bool *may_be_stored, struct error *error) {
    return sqlite_commit(owner, batch, may_be_stored, error);
}

/* The new connection opens before the old one closes: with none open, SQLite would read the log
 * afresh and show a commit that was never synced. */
static bool reopen(int *version, struct error *error) {
    struct sqlite *old = owner;
    owner = sqlite_connect(path.data, SQLITE_OPEN_READWRITE, error);
    bool succeeded = owner && identify(TO_SERVE, version, error) && prepare_to_write(error);
    sqlite_disconnect(succeeded ? old : owner);
    if (!succeeded) owner = old;
    return succeeded;
}

/* Gives SQLITE_BUSY if a reader, such as a backup, goes on using the log for longer than that. */
static int empty_log(int milliseconds) {
    sqlite3_busy_timeout(owner->db, milliseconds);
    int result = sqlite3_wal_checkpoint_v2(owner->db, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(owner->db, BUSY_MILLISECONDS);
    return result;
}

/* Frees the log's room on the disk. */
static bool empty_log_if_unread(struct error *error) {
    int result = empty_log(0);
    return result == SQLITE_OK || result == SQLITE_BUSY || sqlite_failure(owner, error);
}

/* What is blanked is overwritten with zeros, but the log still has the pages as they were. Each
 * try that meets a reader holds up the moves, so the next is put off. */
static bool scrub(void) {
    static int64_t next_try;
    if (clock_steady_micros() < next_try) return false;
    if (empty_log(SCRUB_MILLISECONDS) == SQLITE_OK) return true;
    next_try = clock_steady_micros() + SCRUB_RETRY_MICROS;
    return false;
}

/* A harmless write shows that the fault has cleared. It also takes the place in the log of any
 * doubtful commit, which therefore cannot come back after a restart. */
static bool recover(struct error *error) {
    int version;
    return reopen(&version, error) && empty_log_if_unread(error) &&
           run_and_mark("", version, error);
}

static bool backup(const char *to, struct error *error) {
    return sqlite_backup(owner, to, error);
}

static bool remake_keys(struct error *error) {
    return sqlite_remake_keys(owner, error);
}

const struct driver sqlite_driver = {
    .open = open_database,
    .close = close_file,
    .connect = connect_reader,
    .disconnect = sqlite_disconnect,
    .query = sqlite_query,
    .commit = commit,
    .recover = recover,
    .scrub = scrub,
    .drop_states = sqlite_drop_states,
    .size_sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
    .backup = backup,
    .reseed = reseed,
    .remake_keys = remake_keys,
};
