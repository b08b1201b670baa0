/* Opening and closing the store, and its connections for reading. */
#include "base/clock.h"
#include "base/hash.h"
#include "base/log.h"
#include "store/limit.h"
#include "store/writer.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

enum { FIRST_SPARES = 2, SPARES_MAX = 32 };

static const struct driver *driver = &sqlite_driver;
static atomic_bool is_serving;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *spares[SPARES_MAX];
static int spare_count;

static void *take_spare(void) {
    pthread_mutex_lock(&lock);
    void *connection = spare_count ? spares[--spare_count] : NULL;
    pthread_mutex_unlock(&lock);
    return connection;
}

static bool keep_spare(void *connection) {
    pthread_mutex_lock(&lock);
    bool has_room = spare_count < SPARES_MAX;
    if (has_room) spares[spare_count++] = connection;
    pthread_mutex_unlock(&lock);
    return has_room;
}

static bool query_and_keep(void *connection, const struct query *query, struct error *error) {
    if (!connection) return false;
    bool succeeded = driver->query(connection, query, error);
    if (!succeeded || !keep_spare(connection)) driver->disconnect(connection);
    return succeeded;
}

/* So that a request can read beside the sweep even if descriptors run out. SQLite opens the last of
 * its files only on the first query. */
static void open_first_spares(void) {
    const struct query probe = {.sql = "SELECT 1 FROM games LIMIT 0"};
    struct error ignored; /* whoever next reads tries again */
    for (int i = 0; i < FIRST_SPARES; i++)
        query_and_keep(driver->connect(&ignored), &probe, &ignored);
}

/* A mistyped URL must not become the name of a file, nor be repeated in an error. */
static bool find_driver(const char *location, const struct driver **found, struct error *error) {
    *found = &sqlite_driver;
    if (!text_is_meant_as_url(location)) return true;
    if (!text_matches(location, "postgresql://*") && !text_matches(location, "postgres://*"))
        return invalid(error, "A database is a file, or a URL that starts with postgresql://.");
#ifdef TAPETE_POSTGRES
    *found = &postgres_driver;
    return true;
#else
    return fail(error, ERROR_UNAVAILABLE,
                "This build has no PostgreSQL. Install libpq (libpq-dev), and run make again.");
#endif
}

bool store_open(const char *location, const struct store_listener *listener, struct error *error) {
    if (!find_driver(location, &driver, error) ||
        !driver->open(location, TO_SERVE, listener, error))
        return false;
    is_serving = true;
    open_first_spares();
    writer_start(driver, listener);
    return true;
}

bool store_open_for(enum purpose purpose, const char *location, struct error *error) {
    if (!find_driver(location, &driver, error) || !driver->open(location, purpose, NULL, error))
        return false;
    if (purpose == TO_MEND || purpose == TO_MAINTAIN) writer_start(driver, NULL);
    return true;
}

/* While the database is away every request fails alike, so a message is logged once a minute. */
bool store_failure(const char *summary, const char *message, struct error *error) {
    static _Atomic uint64_t last_logged;
    uint64_t mark = hash_string(message) + (uint64_t)clock_now() / SECOND / 60;
    error_set(error, ERROR_UNAVAILABLE, "The database failed: %s.", message);
    if (!is_serving) return false;
    if (atomic_exchange(&last_logged, mark) != mark && strcmp(summary, message) != 0)
        log_line("%s", error->detail);
    return fail(error, ERROR_UNAVAILABLE, "The database failed: %s.", summary);
}

void append_no_states(struct append *append, int64_t game) {
    driver->drop_states(append, game);
}

const char *store_size_sql(void) {
    return driver->size_sql;
}

bool store_is_shared(void) {
    return driver->is_shared;
}

bool store_can_copy(const char *from, const char *to, struct error *error) {
    const struct driver *source, *target;
    return find_driver(from, &source, error) && find_driver(to, &target, error) &&
           ((!source->is_shared && target->is_shared) ||
            invalid(error, "A copy goes from a SQLite file to a postgresql:// URL."));
}

bool store_copy(const char *to, void (*progress)(long rows), struct error *error) {
    const struct driver *target;
    if (!find_driver(to, &target, error) || !target->open(to, TO_FILL, NULL, error)) return false;
    bool is_copied = target->fill(&(struct source){store_query, progress}, error);
    target->close();
    return is_copied;
}

bool store_backup(const char *path, struct error *error) {
    return driver->backup(path, error);
}

bool store_reseed(long *games, struct error *error) {
    return driver->reseed(games, error);
}

bool store_remake_keys(struct error *error) {
    return driver->is_shared || driver->remake_keys(error);
}

void store_close(void) {
    writer_stop();
    for (void *connection; (connection = take_spare());) driver->disconnect(connection);
    driver->close();
    is_serving = false;
}

bool store_query(const struct query *query, struct error *error) {
    if (!store_may_read(READ_LITTLE, error)) return false;
    void *connection;
    while ((connection = take_spare()) && driver->is_shared && !driver->is_alive(connection))
        driver->disconnect(connection);
    return query_and_keep(connection ? connection : driver->connect(error), query, error);
}
