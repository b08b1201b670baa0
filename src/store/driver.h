/* What the store needs from one kind of database. */
#ifndef TAPETE_DRIVER_H
#define TAPETE_DRIVER_H

#include "store/query.h"
#include "store/store.h"

/* In a query of players, the name that each has today. */
#define PLAYER_NAME "(SELECT name FROM names WHERE player = players.id ORDER BY nth DESC LIMIT 1)"

/* The rows of heads that a prune may drop, once they are old enough. */
#define NOT_AWAITED "(contest IS NULL OR status = 'finished')"

/* Gives a new seed to each unfinished game whose creator did not choose one. `random` is the
 * database's own expression for 32 hex digits that nobody can foresee. */
#define RESEED(random)                                                                             \
    "INSERT INTO reseeds SELECT game, seq + 1, " random " FROM heads JOIN games ON number = game " \
    "WHERE status <> 'finished' AND setup NOT LIKE '%\"seed_is_public\":true%' "                   \
    "ON CONFLICT (game, seq) DO UPDATE SET seed = excluded.seed"

/* The database that a copy reads. */
struct source {
    bool (*query)(const struct query *query, struct error *error);
    void (*progress)(long rows);
};

/* `is_there`, `is_alive` and `fill` are only for a database that is shared, and `scrub` and
 * `remake_keys` for one that is not. */
struct driver {
    bool is_shared; /* with other nodes, whose commits it tells the listener of */
    bool (*open)(const char *location, enum purpose purpose, const struct store_listener *listener,
                 struct error *error);
    void (*close)(void);
    bool (*is_there)(struct error *error); /* as far as is known; it must not wait */

    /* Connections for reading, each used by one thread at a time. */
    void *(*connect)(struct error *error);
    bool (*is_alive)(void *connection);
    void (*disconnect)(void *connection);
    bool (*query)(void *connection, const struct query *query, struct error *error);

    /* For the writer's thread. `commit` marks the appends that are overtaken, and stores the
     * others. If it fails, it is not called again until `recover` has shown that writes work. */
    bool (*commit)(struct append *batch, bool *may_be_stored, struct error *error);
    bool (*recover)(struct error *error);
    bool (*scrub)(void); /* see struct append */

    void (*drop_states)(struct append *append, int64_t game);
    const char *size_sql; /* asks how many bytes the database takes */

    bool (*backup)(const char *path, struct error *error);
    bool (*reseed)(long *games, struct error *error);
    bool (*remake_keys)(struct error *error);
    bool (*fill)(const struct source *source, struct error *error);
};

extern const struct driver sqlite_driver, postgres_driver;

const char *store_size_sql(void); /* the open driver's */

/* Fills the error for a failure of the database, and is always false. Its own `message` may name
 * hosts, roles and tables, so a server logs that, and gives its clients only the `summary`. */
bool store_failure(const char *summary, const char *message, struct error *error);

/* Runs a query on a spare connection to the open store. */
bool store_query(const struct query *query, struct error *error);

#endif
