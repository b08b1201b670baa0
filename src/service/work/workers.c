/* A lane is served in rounds, in each of which a client has at most one job. A job joins the first
 * round that has none of its client's, so a newcomer goes ahead of another client's backlog. */
#include "service/work/workers.h"

#include "base/memory.h"
#include "base/resource.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

const char *const lane_names[LANES] = {"read", "turn", "request", "cpu-game"};

/* Thinking must not slow an ordinary move. Even the last lane keeps some share of a busy host. */
static const int niceness[LANES] = {0, 5, 10, 13};

/* Reads mostly wait, so that lane needs more threads than there are cores. */
enum { MORE_READERS = 4 };

static struct job_queue {
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    TAILQ_HEAD(jobs, job) jobs; /* by round */
    uint64_t round;             /* of the job that began last */
    struct client {
        uint64_t next_round;
        int waiting;
    } clients[SHARES];
    pthread_t *threads;
    int thread_count, length;
    bool is_open;
} queues[LANES];

static void insert(struct job_queue *queue, struct job *job) {
    struct job *last = TAILQ_LAST(&queue->jobs, jobs), *later = TAILQ_FIRST(&queue->jobs);
    if (!last || last->round <= job->round) {
        TAILQ_INSERT_TAIL(&queue->jobs, job, link);
        return;
    }
    while (later->round <= job->round) later = TAILQ_NEXT(later, link);
    TAILQ_INSERT_BEFORE(later, job, link);
}

bool workers_submit(struct job *job, enum lane lane, int most) {
    struct job_queue *queue = &queues[lane];
    struct client *client = &queue->clients[job->share];
    pthread_mutex_lock(&queue->lock);
    bool has_room = queue->is_open && client->waiting < most;
    if (has_room) {
        job->round = client->next_round > queue->round ? client->next_round : queue->round;
        client->next_round = job->round + 1;
        client->waiting++;
        queue->length++;
        insert(queue, job);
    }
    pthread_mutex_unlock(&queue->lock);
    if (has_room) pthread_cond_signal(&queue->has_work);
    return has_room;
}

int workers_waiting(enum lane lane) {
    pthread_mutex_lock(&queues[lane].lock);
    int waiting = queues[lane].length;
    pthread_mutex_unlock(&queues[lane].lock);
    return waiting;
}

static struct job *take_job(struct job_queue *queue) {
    pthread_mutex_lock(&queue->lock);
    while (queue->is_open && !queue->length) pthread_cond_wait(&queue->has_work, &queue->lock);
    struct job *job = TAILQ_FIRST(&queue->jobs);
    if (job) {
        TAILQ_REMOVE(&queue->jobs, job, link);
        queue->round = job->round;
        queue->clients[job->share].waiting--;
        queue->length--;
    }
    pthread_mutex_unlock(&queue->lock);
    return job;
}

static void *work(void *context) {
    struct job_queue *queue = context;
    id_t thread = (id_t)gettid();
    setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + niceness[queue - queues]);
    for (struct job *job; (job = take_job(queue));) job->run(job);
    return NULL;
}

static void open_queue(struct job_queue *queue, int threads) {
    pthread_mutex_init(&queue->lock, NULL);
    pthread_cond_init(&queue->has_work, NULL);
    TAILQ_INIT(&queue->jobs);
    queue->is_open = true;
    queue->thread_count = threads;
    queue->threads = memory_new((size_t)threads * sizeof *queue->threads);
    for (int i = 0; i < threads; i++) queue->threads[i] = resource_start_thread(work, queue);
}

static void close_queue(struct job_queue *queue) {
    pthread_mutex_lock(&queue->lock);
    queue->is_open = false;
    pthread_cond_broadcast(&queue->has_work);
    pthread_mutex_unlock(&queue->lock);
    for (int i = 0; i < queue->thread_count; i++) pthread_join(queue->threads[i], NULL);
    free(queue->threads);
}

void workers_start(int threads) {
    for (int lane = 0; lane < LANES; lane++)
        open_queue(&queues[lane], lane == LANE_READ ? threads + MORE_READERS : threads);
}

void workers_stop(void) {
    for (int lane = 0; lane < LANES; lane++) close_queue(&queues[lane]);
}
