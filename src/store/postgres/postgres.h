/* What the files of the PostgreSQL driver share. */
#ifndef TAPETE_POSTGRES_H
#define TAPETE_POSTGRES_H

#include "store/driver.h"

#include <libpq-fe.h>

#define POSTGRES_FOLDER "schema/postgres/"

#define POSTGRES_TABLES                                                                            \
    "games, holders, states, heads, parties, players, results, uncounted, ratings, contests, "     \
    "entries, meetings, reseeds, no_shows, pulses, outages, accounts, tokens, codes, blocks, "     \
    "declines, names, name_keys, namings, rulings, receipts, metadata, endings, last_ending"
#define POSTGRES_TABLE_LIST "unnest(string_to_array('" POSTGRES_TABLES "', ', '))"

#define POSTGRES_LOCKS "1413566533" /* "TAPE": the key of our advisory locks, or its first half */

/* What tells this deployment from any other in the same database. */
#define POSTGRES_DEPLOYMENT "'tapete_version'::regclass::oid::bigint"

/* The key of the advisory lock that each of its running nodes shares. */
#define POSTGRES_NODES_LOCK "(" POSTGRES_LOCKS "::bigint << 32 | " POSTGRES_DEPLOYMENT ")"

/* A connection. Statements are sent in a pipeline, and their results taken in the same order. No
 * wait is longer than a few seconds, unless `is_patient`. */
struct postgres {
    PGconn *link;
    const char *prepared[STATEMENTS_MAX];
    unsigned era; /* the listener's, when it connected */
    bool is_patient;
};

/* connection.c. The URL is set once, and is never put in an error. */
bool postgres_set_url(const char *url, enum purpose use, struct error *error);
struct postgres *postgres_connect(struct error *error);
void postgres_disconnect(void *connection);

void postgres_send(struct postgres *postgres, const struct query *query);
bool postgres_flush(struct postgres *postgres, struct error *error); /* ends a run of sends */
/* The next statement's result, which the caller clears, or NULL if it failed. */
PGresult *postgres_take(struct postgres *postgres, struct error *error);
bool postgres_finish(struct postgres *postgres, struct error *error); /* after the last take */

/* One statement, from sending to finishing; and statements without parameters or rows. */
bool postgres_query(void *connection, const struct query *query, struct error *error);
bool postgres_script(struct postgres *postgres, const char *sql, struct error *error);

/* Both give the cause, and are always false. */
bool postgres_failure(const struct postgres *postgres, struct error *error);
bool postgres_refusal(const PGresult *result, struct error *error);

/* deployment.c. A notice on its channel has the topics that have changed, between spaces. */
bool deployment_open(struct postgres *postgres, enum purpose purpose, struct error *error);
const char *deployment_channel(void);

/* Its schema must stay the one that this node knows. The query meets a row while it is, and the
 * refusal is always false. */
void deployment_send_check(struct postgres *postgres);
bool deployment_refuse(struct error *error);
bool deployment_check(struct postgres *postgres, struct error *error);

/* commit.c */
bool postgres_commit(struct postgres *postgres, struct append *batch, bool *may_be_stored,
                     struct error *error);

/* listener.c. Its era changes whenever it reconnects, as other connections then must. */
bool listener_start(const struct store_listener *tell, struct error *error);
void listener_stop(void);
bool listener_is_connected(struct error *error); /* true too if it was never started */
unsigned listener_era(void);
void listener_ignore(int backend); /* whose commits are announced here without it, or 0 */

/* copy.c */
bool postgres_fill(struct postgres *postgres, const struct source *source, struct error *error);

#endif
