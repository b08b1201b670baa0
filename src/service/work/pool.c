#include "service/work/pool.h"

#include "base/memory.h"

#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { NICENESS = 10 };

/* Turns have their own limit, in turns.c. */
static const int limits[JOB_KINDS] = {INT_MAX, 64};

static struct {
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    STAILQ_HEAD(, job) queues[JOB_KINDS];
    int lengths[JOB_KINDS];
    bool is_open;
    pthread_t *threads;
    int thread_count;
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER, .has_work = PTHREAD_COND_INITIALIZER};

bool pool_submit(struct job *job, enum job_kind kind, struct error *error) {
    pthread_mutex_lock(&pool.lock);
    bool has_room = pool.is_open && pool.lengths[kind] < limits[kind];
    if (has_room) {
        STAILQ_INSERT_TAIL(&pool.queues[kind], job, link);
        pool.lengths[kind]++;
        pthread_cond_signal(&pool.has_work);
    }
    pthread_mutex_unlock(&pool.lock);
    return has_room || fail(error, ERROR_UNAVAILABLE,
                            "The server has too much to think about. Try again shortly.");
}

int pool_waiting(enum job_kind kind) {
    pthread_mutex_lock(&pool.lock);
    int waiting = pool.lengths[kind];
    pthread_mutex_unlock(&pool.lock);
    return waiting;
}

static struct job *take_job(void) {
    pthread_mutex_lock(&pool.lock);
    while (pool.is_open && !pool.lengths[JOB_TURN] && !pool.lengths[JOB_REQUEST])
        pthread_cond_wait(&pool.has_work, &pool.lock);
    enum job_kind kind = pool.lengths[JOB_TURN] ? JOB_TURN : JOB_REQUEST;
    struct job *job = STAILQ_FIRST(&pool.queues[kind]);
    if (job) {
        STAILQ_REMOVE_HEAD(&pool.queues[kind], link);
        pool.lengths[kind]--;
    }
    pthread_mutex_unlock(&pool.lock);
    return job;
}

static void *work(void *unused) {
    setpriority(PRIO_PROCESS, (id_t)gettid(), NICENESS);
    for (struct job *job; (job = take_job());) job->run(job);
    return unused;
}

void pool_start(int threads) {
    for (int kind = 0; kind < JOB_KINDS; kind++) STAILQ_INIT(&pool.queues[kind]);
    pool.is_open = true;
    pool.thread_count = threads;
    pool.threads = memory_new((size_t)threads * sizeof *pool.threads);
    for (int i = 0; i < threads; i++) pthread_create(&pool.threads[i], NULL, work, NULL);
}

void pool_stop(void) {
    pthread_mutex_lock(&pool.lock);
    pool.is_open = false;
    pthread_cond_broadcast(&pool.has_work);
    pthread_mutex_unlock(&pool.lock);
    for (int i = 0; i < pool.thread_count; i++) pthread_join(pool.threads[i], NULL);
    free(pool.threads);
}
