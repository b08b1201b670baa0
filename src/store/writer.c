#include "store/writer.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/resource.h"

#include <semaphore.h>
#include <stdatomic.h>
#include <stdlib.h>

static struct {
    const struct driver *driver;
    const struct store_listener *listener;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    struct append *waiting, **end;
    bool stopping;
    atomic_bool is_in_doubt;
    struct store_totals totals;
    struct error fault; /* why the last write failed, until the database has recovered */
} writer = {.lock = PTHREAD_MUTEX_INITIALIZER,
            .has_work = PTHREAD_COND_INITIALIZER,
            .end = &writer.waiting};

void store_append(struct append *append) {
    append->next = NULL;
    pthread_mutex_lock(&writer.lock);
    *writer.end = append;
    writer.end = &append->next;
    pthread_mutex_unlock(&writer.lock);
    pthread_cond_signal(&writer.has_work);
}

struct waited_append {
    struct append append;
    sem_t is_done;
};

static void end_wait(struct append *append) {
    sem_post(&OWNER_OF(append, struct waited_append, append)->is_done);
}

enum outcome store_append_and_wait(struct append *append) {
    struct waited_append waited = {.append = *append};
    waited.append.done = end_wait;
    sem_init(&waited.is_done, 0, 0);
    store_append(&waited.append);
    while (sem_wait(&waited.is_done) != 0) continue;
    sem_destroy(&waited.is_done);
    *append = waited.append;
    return append->outcome;
}

struct notice {
    struct append append;
    struct error ignored;
};

static void free_notice(struct append *append) {
    append_free(append);
    free(OWNER_OF(append, struct notice, append));
}

void store_announce(struct topic topic) {
    struct notice *notice = memory_new(sizeof *notice);
    notice->append = (struct append){.done = free_notice, .error = &notice->ignored};
    append_topic(&notice->append, topic);
    store_append(&notice->append);
}

void writer_doubt(void) {
    pthread_mutex_lock(&writer.lock);
    writer.is_in_doubt = true;
    pthread_mutex_unlock(&writer.lock);
    pthread_cond_signal(&writer.has_work);
}

bool store_is_ready(struct error *error) {
    if (writer.driver->is_shared && !writer.driver->is_there(error)) return false;
    pthread_mutex_lock(&writer.lock);
    struct error fault = writer.fault;
    pthread_mutex_unlock(&writer.lock);
    return !fault.code || fail(error, ERROR_UNAVAILABLE, "%s", fault.detail);
}

struct store_totals store_totals(void) {
    pthread_mutex_lock(&writer.lock);
    struct store_totals totals = writer.totals;
    pthread_mutex_unlock(&writer.lock);
    return totals;
}

static void count(const struct append *batch, int64_t micros) {
    pthread_mutex_lock(&writer.lock);
    *(batch->outcome == OUTCOME_FAILED ? &writer.totals.failures : &writer.totals.commits) += 1;
    writer.totals.micros += (double)micros;
    for (; batch; batch = batch->next)
        if (batch->outcome == OUTCOME_STORED) writer.totals.states += batch->states;
    pthread_mutex_unlock(&writer.lock);
}

static void set_fault(const struct error *fault) {
    if (!fault->code == !writer.fault.code) return;
    log_line("%s", fault->code ? fault->detail : "The database takes writes again.");
    pthread_mutex_lock(&writer.lock);
    writer.fault = *fault;
    pthread_mutex_unlock(&writer.lock);
}

static void refuse(struct append *batch, const struct error *fault, bool may_be_stored) {
    struct error refusal = *fault;
    refusal.code = ERROR_UNAVAILABLE;
    error_add(&refusal, may_be_stored ? "The outcome is unknown: repeat an action with its seq, or "
                                        "look for a new game with mine=true."
                                      : "Nothing was stored; try again shortly.");
    for (struct append *append = batch; append; append = append->next) {
        append->outcome = OUTCOME_FAILED;
        *append->error = refusal;
    }
}

static bool is_whole(const struct append *committed) {
    return !committed->scrubs || writer.driver->is_shared || writer.driver->scrub();
}

static void write_batch(struct append *batch) {
    struct error fault = {0};
    bool may_be_stored = false;
    bool needs_proof = atomic_exchange(&writer.is_in_doubt, false) || writer.fault.code;
    bool is_sound = !needs_proof || writer.driver->recover(&fault);
    if (!is_sound || (batch && !writer.driver->commit(batch, &may_be_stored, &fault)))
        refuse(batch, &fault, may_be_stored);
    for (; batch; batch = batch->next)
        if (batch->outcome == OUTCOME_PENDING)
            batch->outcome = is_whole(batch) ? OUTCOME_STORED : OUTCOME_OVERTAKEN;
    set_fault(&fault);
}

/* Its owner may free an append as soon as it is done, so its topics are copied first. */
static void report(struct append *append) {
    int told = append->outcome == OUTCOME_OVERTAKEN || !writer.listener ? 0 : append->topic_count;
    struct topic *topics = memory_workspace((size_t)(told + 1) * sizeof *topics);
    for (int i = 0; i < told; i++) topics[i] = append->topics[i];
    append->done(append);
    for (int i = 0; i < told; i++) writer.listener->changed_here(topics[i]);
}

/* A batch is whatever arrived during the last sync. After a fault there is one every second, if
 * only an empty one, so that the store recovers even when nobody sends it work. */
static bool take_batch(struct append **batch) {
    pthread_mutex_lock(&writer.lock);
    if (!writer.waiting && !writer.stopping && writer.fault.code)
        clock_wait(&writer.has_work, &writer.lock, SECOND);
    while (!writer.waiting && !writer.stopping && !writer.fault.code && !writer.is_in_doubt)
        pthread_cond_wait(&writer.has_work, &writer.lock);
    *batch = writer.waiting;
    writer.waiting = NULL;
    writer.end = &writer.waiting;
    bool goes_on = *batch || !writer.stopping;
    pthread_mutex_unlock(&writer.lock);
    return goes_on;
}

static void *run(void *unused) {
    struct append *batch;
    while (take_batch(&batch)) {
        int64_t start = clock_steady_micros();
        write_batch(batch);
        if (batch) count(batch, clock_steady_micros() - start);
        for (struct append *next; batch; batch = next) {
            next = batch->next;
            report(batch);
        }
    }
    return unused;
}

void writer_start(const struct driver *driver, const struct store_listener *listener) {
    writer.driver = driver;
    writer.listener = listener;
    writer.stopping = false;
    writer.thread = resource_start_thread(run, NULL);
}

void writer_stop(void) {
    if (!writer.driver) return;
    pthread_mutex_lock(&writer.lock);
    writer.stopping = true;
    pthread_mutex_unlock(&writer.lock);
    pthread_cond_signal(&writer.has_work);
    pthread_join(writer.thread, NULL);
    writer.driver = NULL;
}
