/* The PostgreSQL driver: recognising and upgrading the schema, and keeping connections alive. */
#include "store/postgres/postgres.h"

#include "store/migrations.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER "schema/postgres/"

static struct postgres *owner; /* the connection that writes */

struct identity {
    bool is_ours, has_namesakes, is_utf8;
    int version;
};

static void read_identity(void *identity, const char *const columns[]) {
    *(struct identity *)identity =
        (struct identity){*columns[0] == 't', *columns[1] == 't', *columns[2] == 't', 0};
}

static void read_version(void *identity, const char *const columns[]) {
    ((struct identity *)identity)->version = (int)strtol(columns[0], NULL, 10);
}

/* Other programs' tables may live beside ours, as long as no name is shared. */
static bool identify(bool will_upgrade, int *version, struct error *error) {
    static const char names[] =
        "SELECT COALESCE(bool_or(relname = 'tapete_version'), false), count(*) > 0, "
        "current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII') FROM pg_class "
        "WHERE relname IN ('tapete_version', 'games', 'holders', 'states', 'heads', 'history', "
        "'players', 'parties', 'results', 'uncounted', 'ratings', 'contests', 'entries', "
        "'meetings') "
        "AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())";
    static const char latest[] = "SELECT version FROM tapete_version";
    struct identity found = {0};
    if (!postgres_query(owner, &(struct query){names, .read_row = read_identity, &found}, error) ||
        (found.is_ours &&
         !postgres_query(owner, &(struct query){latest, .read_row = read_version, &found}, error)))
        return false;
    if (!found.is_ours && found.has_namesakes)
        return fail(error, ERROR_UNAVAILABLE,
                    "It is not a Tapete database: another program's tables have our names.");
    if (!found.is_utf8) return fail(error, ERROR_UNAVAILABLE, "Its encoding must be UTF8.");
    *version = found.version;
    return migration_accepts(FOLDER, *version, will_upgrade, error);
}

/* Nodes that start together take turns at the lock, and the later ones find nothing left to do. */
static bool upgrade(bool may_upgrade, struct error *error) {
    int version = 0;
    bool goes_on =
        postgres_script(owner,
                        "BEGIN; SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0; "
                        "SELECT pg_advisory_xact_lock(" POSTGRES_LOCKS ")",
                        error) &&
        identify(may_upgrade, &version, error);
    for (const char *sql; goes_on && may_upgrade && (sql = migration_from(FOLDER, version));
         version++)
        goes_on = postgres_script(owner, sql, error) &&
                  postgres_script(owner, "UPDATE tapete_version SET version = version + 1", error);
    return goes_on && postgres_script(owner, "COMMIT", error);
}

static void close_database(void) {
    listener_stop();
    postgres_disconnect(owner);
    owner = NULL;
}

static bool open_database(const char *location, enum purpose purpose,
                          const struct store_listener *listener, struct error *error) {
    if (!postgres_set_url(location, purpose, error)) return false;
    owner = postgres_connect(error);
    if (owner) owner->is_patient = true; /* a migration may be long */
    if (owner && upgrade(purpose == TO_SERVE || purpose == TO_FILL, error) &&
        (purpose != TO_SERVE || listener_start(listener, error))) {
        owner->is_patient = purpose != TO_SERVE;
        return true;
    }
    close_database();
    return fail(error, ERROR_UNAVAILABLE, "Cannot open the PostgreSQL database. %s", error->detail);
}

/* While the database is away this fails at once, instead of holding up a thread. */
static void *connect_reader(struct error *error) {
    return listener_is_connected(error) ? postgres_connect(error) : NULL;
}

static bool is_alive(void *connection) {
    struct postgres *postgres = connection;
    return postgres && postgres->era == listener_era() &&
           listener_is_connected(&(struct error){0}) && PQconsumeInput(postgres->link) &&
           PQconsumeInput(postgres->link);
}

static bool query(void *connection, const struct query *query, struct error *error) {
    return postgres_query(connection, query, error);
}

static void hang_up(void) {
    listener_ignore(0); /* a commit that failed may yet come through */
    postgres_disconnect(owner);
    owner = NULL;
}

static bool reconnect_if_lost(struct error *error) {
    if (is_alive(owner)) return true;
    hang_up();
    owner = connect_reader(error);
    return owner;
}

static bool commit(struct append *batch, bool *may_be_stored, struct error *error) {
    if (!reconnect_if_lost(error)) return false;
    listener_ignore(PQbackendPID(owner->link));
    if (postgres_commit(owner, batch, may_be_stored, error)) return true;
    hang_up();
    return false;
}

static void note_row(void *found, const char *const columns[]) {
    (void)columns;
    *(bool *)found = true;
}

/* A commit that waits for a missing standby is never cancelled, since that would show a move which
 * a failover could lose. While one waits, another would only tie up one more backend. */
static bool recover(struct error *error) {
    static const char stuck[] =
        "SELECT FROM pg_stat_activity WHERE wait_event = 'SyncRep' "
        "AND usename = current_user AND query_start < now() - '2s'::interval";
    static const char harmless_write[] =
        "BEGIN; LOCK " POSTGRES_TABLES " IN ROW EXCLUSIVE MODE NOWAIT; "
        "UPDATE tapete_version SET version = version; COMMIT";
    bool is_stuck = false;
    if (!reconnect_if_lost(error) ||
        !postgres_query(owner, &(struct query){stuck, .read_row = note_row, &is_stuck}, error) ||
        (!is_stuck && !postgres_script(owner, harmless_write, error))) {
        hang_up();
        return false;
    }
    return !is_stuck || fail(error, ERROR_UNAVAILABLE,
                             "The database failed: it is waiting for a synchronous standby.");
}

static bool backup(const char *path, struct error *error) {
    (void)path;
    return invalid(error, "This backs up SQLite. For PostgreSQL, use pg_dump.");
}

struct idle {
    long count;
    struct text games; /* as an array */
};

static void read_idle(void *context, const char *const columns[]) {
    struct idle *idle = context;
    idle->count = strtol(columns[0], NULL, 10);
    text_add(&idle->games, idle->count ? columns[1] : "{}");
}

#define LOCK_IDLE(filter)                                                                          \
    "SELECT count(*), array_agg(game) FROM (SELECT game FROM heads WHERE updated_at < $1 "         \
    "AND " filter " ORDER BY game LIMIT $2 FOR UPDATE) AS idle"

/* Locking the heads first settles a race with a move: either the move finds no head and is undone,
 * or it is waited for. Only a later statement sees the rows that it added. */
static bool drop_idle(int64_t before, long *dropped, struct error *error) {
    const char *lock = store_is_of_first_release() ? LOCK_IDLE("TRUE") : LOCK_IDLE(NOT_AWAITED);
    static const char drop[] = "WITH a AS (DELETE FROM states WHERE game = ANY($1)), "
                               "b AS (DELETE FROM holders WHERE game = ANY($1)), "
                               "c AS (DELETE FROM games WHERE number = ANY($1)) "
                               "DELETE FROM heads WHERE game = ANY($1)";
    static const char drop_parties[] = "DELETE FROM parties WHERE game = ANY($1)";
    struct idle idle = {0};
    struct query find = {lock, VALUES(NUMBER(before), NUMBER(GAMES_A_DROP)), read_idle, &idle};
    bool is_deleted =
        postgres_script(owner, "BEGIN; SET LOCAL tapete.pruning = on", error) &&
        postgres_query(owner, &find, error) &&
        postgres_query(owner, &(struct query){drop, VALUES(TEXT(idle.games.data))}, error) &&
        (store_is_of_first_release() ||
         postgres_query(owner, &(struct query){drop_parties, VALUES(TEXT(idle.games.data))},
                        error));
    text_free(&idle.games);
    *dropped = idle.count;
    /* Nodes are told once, when none is left, since each then reads all its games again. */
    return is_deleted &&
           postgres_script(owner, *dropped ? "COMMIT" : "NOTIFY " POSTGRES_CHANNEL "; COMMIT",
                           error);
}

static bool fill(const struct source *source, struct error *error) {
    return postgres_fill(owner, source, error);
}

const struct driver postgres_driver = {
    .is_shared = true,
    .open = open_database,
    .close = close_database,
    .is_there = listener_is_connected,
    .connect = connect_reader,
    .is_alive = is_alive,
    .disconnect = postgres_disconnect,
    .query = query,
    .commit = commit,
    .recover = recover,
    .backup = backup,
    .drop_idle = drop_idle,
    .fill = fill,
};
