/* The thread that hears of other nodes' commits, and so knows whether the database is there. */
#include "store/postgres/postgres.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/resource.h"
#include "store/writer.h"

#include <poll.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { RETRY_MILLISECONDS = 250 };

static const struct store_listener *tell;
static struct postgres *postgres;
static pthread_t thread;
static int stop = -1;
static atomic_uint era;
static atomic_int own_backend;
static atomic_bool is_away;
static bool was_read_only;
static int64_t checked_at;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct error cause;

bool listener_is_connected(struct error *error) {
    if (!is_away) return true;
    pthread_mutex_lock(&lock);
    *error = cause;
    pthread_mutex_unlock(&lock);
    return false;
}

unsigned listener_era(void) {
    return era;
}

void listener_ignore(int backend) {
    own_backend = backend;
}

static void hang_up(const struct error *error) {
    postgres_disconnect(postgres);
    postgres = NULL;
    own_backend = 0;
    pthread_mutex_lock(&lock);
    cause = *error;
    pthread_mutex_unlock(&lock);
    if (!atomic_exchange(&is_away, true)) log_line("%s", error->detail);
}

/* PostgreSQL reports a change to this setting with its next answer, so the check also learns when
 * the database has become read-only. */
static bool check_database(struct error *error) {
    checked_at = clock_steady_micros();
    if (!deployment_check(postgres, error)) return false;
    const char *setting = PQparameterStatus(postgres->link, "default_transaction_read_only");
    bool is_read_only = setting && strcmp(setting, "on") == 0;
    if (is_read_only && !was_read_only) writer_doubt();
    was_read_only = is_read_only;
    return true;
}

static bool connect_and_listen(struct error *error) {
    struct text sql = {0};
    text_printf(&sql, "SELECT pg_advisory_lock_shared(" POSTGRES_NODES_LOCK "); LISTEN %s",
                deployment_channel());
    postgres = postgres_connect(error);
    bool is_listening = postgres && postgres_script(postgres, sql.data, error);
    text_free(&sql);
    return is_listening && check_database(error);
}

/* It listens before it announces that anything may have changed, so no commit goes unnoticed. */
static bool reconnect(struct error *error) {
    if (!connect_and_listen(error)) return false;
    era++;
    is_away = false;
    log_line("The database is back.");
    tell->changed_elsewhere(topic_of_all());
    return true;
}

static void read_notices(void) {
    for (PGnotify *notice; (notice = PQnotifies(postgres->link)); PQfreemem(notice))
        for (char *topics = notice->extra; topics && notice->be_pid != own_backend;)
            tell->changed_elsewhere(topic_read(strsep(&topics, " ")));
}

/* Once a second it asks whether the database is still there, and still fit for this node. */
static bool hear(struct error *error) {
    if (!postgres) return reconnect(error);
    if (clock_steady_micros() - checked_at >= 1000000) return check_database(error);
    return PQconsumeInput(postgres->link) || postgres_failure(postgres, error);
}

static void *run(void *unused) {
    for (;;) {
        if (postgres) read_notices(); /* any that came with an earlier answer */
        struct pollfd waits[] = {{stop, POLLIN, 0},
                                 {postgres ? PQsocket(postgres->link) : -1, POLLIN, 0}};
        poll(waits, 2, postgres ? SECOND : RETRY_MILLISECONDS);
        if (waits[0].revents) return unused;
        struct error error;
        if (!hear(&error)) hang_up(&error);
    }
}

bool listener_start(const struct store_listener *listener, struct error *error) {
    tell = listener;
    if (!connect_and_listen(error)) return false;
    stop = resource_must_open(eventfd(0, EFD_CLOEXEC));
    thread = resource_start_thread(run, NULL);
    return true;
}

void listener_stop(void) {
    if (stop >= 0) {
        eventfd_write(stop, 1);
        pthread_join(thread, NULL);
        close(stop);
    }
    stop = -1;
    postgres_disconnect(postgres);
    postgres = NULL;
}
