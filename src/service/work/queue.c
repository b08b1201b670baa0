#include "service/work/queue.h"

#include "base/hash.h"

#include <pthread.h>

enum { QUEUES = 1024 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static TAILQ_HEAD(queue, ticket) queues[QUEUES];

void queue_choose(struct ticket *ticket, const char *key) {
    ticket->queue = &queues[hash_string(key) % QUEUES];
}

bool queue_join(struct ticket *ticket, void (*call)(struct ticket *)) {
    ticket->call = call;
    pthread_mutex_lock(&lock);
    bool is_first = TAILQ_EMPTY(ticket->queue);
    if (is_first) TAILQ_INIT(ticket->queue);
    TAILQ_INSERT_TAIL(ticket->queue, ticket, link);
    pthread_mutex_unlock(&lock);
    return is_first;
}

void queue_leave(struct ticket *ticket) {
    if (!ticket->call) return;
    pthread_mutex_lock(&lock);
    TAILQ_REMOVE(ticket->queue, ticket, link);
    struct ticket *next = TAILQ_FIRST(ticket->queue);
    if (next) next->call(next);
    pthread_mutex_unlock(&lock);
    *ticket = (struct ticket){0};
}
