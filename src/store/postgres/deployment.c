/* Tapete's tables in one PostgreSQL schema: recognising them, upgrading them, and noticing when a
 * newer version has. */
#include "store/postgres/postgres.h"

#include "store/migrations.h"

#include <stdio.h>
#include <stdlib.h>

static char channel[32];
static int own_version;

struct identity {
    bool is_ours, has_namesakes, is_utf8;
    long version;
};

static void read_identity(void *identity, const char *const columns[]) {
    *(struct identity *)identity =
        (struct identity){*columns[0] == 't', *columns[1] == 't', *columns[2] == 't', 0};
}

static bool upgrades(enum purpose purpose) {
    return purpose == TO_MEND || purpose == TO_FILL || purpose == TO_SERVE;
}

/* Other programs' tables may live beside ours, as long as no name is shared. */
static bool identify(struct postgres *postgres, enum purpose purpose, int *version,
                     struct error *error) {
    static const char names[] =
        "SELECT COALESCE(bool_or(relname = 'tapete_version'), false), count(*) > 0, "
        "current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII') FROM pg_class "
        "WHERE (relname IN ('tapete_version', 'history', 'keyed_states') "
        "OR relname IN (SELECT " POSTGRES_TABLE_LIST ")) "
        "AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())";
    static const char latest[] = "SELECT version FROM tapete_version";
    struct identity found = {0};
    if (!postgres_query(postgres, &(struct query){names, .read_row = read_identity, &found},
                        error) ||
        (found.is_ours &&
         !postgres_query(postgres,
                         &(struct query){latest, .read_row = column_read_count, &found.version},
                         error)))
        return false;
    if (!found.is_ours && found.has_namesakes)
        return fail(error, ERROR_UNAVAILABLE,
                    "It is not a Tapete database: another program's tables have our names.");
    if (!found.is_utf8) return fail(error, ERROR_UNAVAILABLE, "Its encoding must be UTF8.");
    *version = (int)found.version;
    return migration_accepts(POSTGRES_FOLDER, *version, purpose, upgrades(purpose), error);
}

/* Every commit begins by locking rows of heads. So with that table locked, the nodes that are still
 * running wait here, and then find the new schema. */
static bool upgrade(struct postgres *postgres, int version, struct error *error) {
    if (version && version < own_version &&
        !postgres_script(postgres, "LOCK heads IN EXCLUSIVE MODE", error))
        return false;
    for (const char *sql; (sql = migration_from(POSTGRES_FOLDER, version)); version++)
        if (!postgres_script(postgres, sql, error) ||
            !postgres_script(postgres, "UPDATE tapete_version SET version = version + 1", error))
            return false;
    return true;
}

/* A channel belongs to the whole database, which other deployments may share. */
static void name_channel(void *unused, const char *const columns[]) {
    (void)unused;
    snprintf(channel, sizeof channel, "tapete_%s", columns[0]);
}

/* A running node would go on with the games that it has in memory. The lock also keeps new ones
 * from starting. */
static bool keep_nodes_out(struct postgres *postgres, struct error *error) {
    static const char lock[] = "SELECT pg_try_advisory_lock(" POSTGRES_NODES_LOCK ")::integer";
    long is_alone = false;
    return postgres_query(postgres, &(struct query){lock, .read_row = column_read_count, &is_alone},
                          error) &&
           (is_alone ||
            fail(error, ERROR_UNAVAILABLE, "A node is using the database. Stop them all first."));
}

/* Nodes that start together take turns at the lock, and the later ones find nothing left to do. */
bool deployment_open(struct postgres *postgres, enum purpose purpose, struct error *error) {
    static const char begin[] =
        "BEGIN; SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0; "
        "SELECT pg_advisory_xact_lock(" POSTGRES_LOCKS ")";
    static const char name[] = "SELECT " POSTGRES_DEPLOYMENT;
    int version = 0;
    own_version = migration_latest(POSTGRES_FOLDER);
    return postgres_script(postgres, begin, error) &&
           identify(postgres, purpose, &version, error) &&
           (purpose != TO_MEND || keep_nodes_out(postgres, error)) &&
           (!upgrades(purpose) || upgrade(postgres, version, error)) &&
           postgres_query(postgres, &(struct query){name, .read_row = name_channel}, error) &&
           postgres_script(postgres, "COMMIT", error);
}

const char *deployment_channel(void) {
    return channel;
}

static const char check[] = "SELECT 1 FROM tapete_version WHERE version = $1";

void deployment_send_check(struct postgres *postgres) {
    postgres_send(postgres, &(struct query){check, VALUES(NUMBER(own_version))});
}

bool deployment_refuse(struct error *error) {
    return fail(error, ERROR_UNAVAILABLE,
                "A newer version of Tapete has upgraded the database's schema. Replace this node.");
}

bool deployment_check(struct postgres *postgres, struct error *error) {
    long is_ours = false;
    struct query query = {check, VALUES(NUMBER(own_version)), column_read_count, &is_ours};
    return postgres_query(postgres, &query, error) && (is_ours || deployment_refuse(error));
}
