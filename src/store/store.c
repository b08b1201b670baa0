/* Opening and closing the store, and its connections for reading. */
#include "store/writer.h"

#include <pthread.h>

enum { SPARES_MAX = 32 };

static const struct driver *driver;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *spares[SPARES_MAX];
static int spare_count;

static bool open_database(const char *location, enum purpose purpose, struct error *error) {
    driver = &sqlite_driver;
    return driver->open(location, purpose, error);
}

bool store_open(const char *location, store_listener *listener, struct error *error) {
    if (!open_database(location, TO_SERVE, error)) return false;
    writer_start(driver, listener);
    return true;
}

bool store_open_to_read(const char *location, struct error *error) {
    return open_database(location, TO_READ, error);
}

bool store_open_to_maintain(const char *location, struct error *error) {
    return open_database(location, TO_MAINTAIN, error);
}

bool store_backup(const char *path, struct error *error) {
    return driver->backup(path, error);
}

bool store_drop_idle(int64_t before, long *dropped, struct error *error) {
    return driver->drop_idle(before, dropped, error);
}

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

void store_close(void) {
    writer_stop();
    for (void *connection; (connection = take_spare());) driver->disconnect(connection);
    driver->close();
}

bool store_query(const struct query *query, struct error *error) {
    void *connection = take_spare();
    if (!connection) connection = driver->connect(error);
    if (!connection) return false;
    bool succeeded = driver->query(connection, query, error);
    if (!succeeded || !keep_spare(connection)) driver->disconnect(connection);
    return succeeded;
}
