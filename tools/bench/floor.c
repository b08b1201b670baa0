/* The floor for a durable move: libmicrohttpd and SQLite with no game and no JSON.
 * A POST appends one row, synced in a group commit, before its fixed reply; a GET only replies.
 * A yardstick, not a model for the server: it has no error handling and no shutdown.
 * Usage: floor DATABASE */
#include <arpa/inet.h>
#include <microhttpd.h>
#include <pthread.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROW_BYTES = 450, REPLY_BYTES = 900, LIVE_GAMES = 64, STATES_PER_GAME = 30 };

struct request {
    struct MHD_Connection *connection;
    struct request *next;
    bool stored;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t work = PTHREAD_COND_INITIALIZER;
static struct request *waiting;
static char payload[REPLY_BYTES];

static struct request *take_batch(void) {
    pthread_mutex_lock(&lock);
    while (!waiting) pthread_cond_wait(&work, &lock);
    struct request *batch = waiting;
    waiting = NULL;
    pthread_mutex_unlock(&lock);
    return batch;
}

static void write_forever(sqlite3 *db) {
    sqlite3_stmt *insert;
    sqlite3_prepare_v2(db, "INSERT INTO states VALUES (?, ?, ?)", -1, &insert, NULL);
    for (long rows = 0;;) {
        struct request *batch = take_batch();
        sqlite3_exec(db, "BEGIN", NULL, NULL, NULL);
        for (struct request *r = batch; r; r = r->next, rows++) {
            long lap = rows / LIVE_GAMES;
            sqlite3_bind_int64(insert, 1, lap / STATES_PER_GAME * LIVE_GAMES + rows % LIVE_GAMES);
            sqlite3_bind_int64(insert, 2, lap % STATES_PER_GAME);
            sqlite3_bind_text(insert, 3, payload, ROW_BYTES, SQLITE_STATIC);
            if (sqlite3_step(insert) != SQLITE_DONE) abort();
            sqlite3_reset(insert);
        }
        if (sqlite3_exec(db, "COMMIT", NULL, NULL, NULL) != SQLITE_OK) abort();
        while (batch) {
            struct request *done = batch;
            batch = batch->next;
            done->stored = true;
            MHD_resume_connection(done->connection);
        }
    }
}

static enum MHD_Result handle(void *unused, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **context) {
    (void)unused, (void)url, (void)version, (void)upload;
    struct request *request = *context;
    if (!request) return (*context = calloc(1, sizeof *request)) ? MHD_YES : MHD_NO;
    if (*upload_size) {
        *upload_size = 0;
        return MHD_YES;
    }
    if (strcmp(method, "POST") == 0 && !request->stored) {
        request->connection = connection;
        MHD_suspend_connection(connection);
        pthread_mutex_lock(&lock);
        request->next = waiting;
        waiting = request;
        pthread_cond_signal(&work);
        pthread_mutex_unlock(&lock);
        return MHD_YES;
    }
    struct MHD_Response *reply =
        MHD_create_response_from_buffer(sizeof payload, payload, MHD_RESPMEM_PERSISTENT);
    enum MHD_Result result = MHD_queue_response(connection, MHD_HTTP_OK, reply);
    MHD_destroy_response(reply);
    return result;
}

static void finish(void *unused, struct MHD_Connection *connection, void **context,
                   enum MHD_RequestTerminationCode why) {
    (void)unused, (void)connection, (void)why;
    free(*context);
}

int main(int argc, char **argv) {
    sqlite3 *db;
    if (argc != 2 || sqlite3_open(argv[1], &db) != SQLITE_OK) return EXIT_FAILURE;
    sqlite3_exec(db,
                 "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                 "CREATE TABLE states (game, seq, state, UNIQUE (game, seq))",
                 NULL, NULL, NULL);
    memset(payload, 'x', sizeof payload);

    struct sockaddr_in loopback = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct MHD_Daemon *daemon =
        MHD_start_daemon(MHD_USE_EPOLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
                         handle, NULL, MHD_OPTION_SOCK_ADDR, &loopback, MHD_OPTION_THREAD_POOL_SIZE,
                         2, MHD_OPTION_NOTIFY_COMPLETED, finish, NULL, MHD_OPTION_END);
    if (!daemon) return EXIT_FAILURE;
    printf("listening on http://127.0.0.1:%u\n",
           MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    fflush(stdout);
    write_forever(db);
}
