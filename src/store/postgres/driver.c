/* The PostgreSQL driver: keeping connections alive, and maintenance. */
#include "store/postgres/postgres.h"

static struct postgres *owner; /* the connection that writes */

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
    if (owner && deployment_open(owner, purpose, error) &&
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

/* A commit that waits for a missing standby is never cancelled, since that would show a move which
 * a failover could lose. While one waits, another would only tie up one more backend. */
static bool recover(struct error *error) {
    static const char stuck[] =
        "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep' "
        "AND usename = current_user AND query_start < now() - '2s'::interval";
    static const char harmless_write[] =
        "BEGIN; LOCK " POSTGRES_TABLES " IN ROW EXCLUSIVE MODE NOWAIT; "
        "UPDATE tapete_version SET version = version; COMMIT";
    long is_stuck = false;
    if (!reconnect_if_lost(error) || !deployment_check(owner, error) ||
        !postgres_query(owner, &(struct query){stuck, .read_row = column_read_count, &is_stuck},
                        error) ||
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

/* The trigger on states lets a transaction delete once it has said so. */
static void drop_states(struct append *append, int64_t game) {
    APPEND_OPTIONAL(append, game, "SELECT set_config('tapete.pruning', $1, true)", TEXT("on"));
    APPEND_OPTIONAL(append, game, "DELETE FROM states WHERE game = $1", NUMBER(game));
}

static bool reseed(long *games, struct error *error) {
    static const char sql[] = "WITH fresh AS (" RESEED(
        "replace(gen_random_uuid()::text, '-', '')") " RETURNING 1) SELECT count(*) FROM fresh";
    return postgres_query(owner, &(struct query){sql, .read_row = column_read_count, games}, error);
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
    .query = postgres_query,
    .commit = commit,
    .recover = recover,
    .drop_states = drop_states,
    .size_sql =
        "SELECT sum(pg_total_relation_size(name::regclass)) FROM " POSTGRES_TABLE_LIST " AS name",
    .backup = backup,
    .reseed = reseed,
    .fill = fill,
};
