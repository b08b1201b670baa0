#include "service/work/line.h"

#include "base/hash.h"

#include <pthread.h>

enum { LINES = 1024 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static TAILQ_HEAD(line, ticket) lines[LINES];

void line_choose(struct ticket *ticket, const char *key) {
    ticket->line = &lines[hash_string(key) % LINES];
}

bool line_join(struct ticket *ticket, void (*call)(struct ticket *)) {
    ticket->call = call;
    pthread_mutex_lock(&lock);
    bool is_first = TAILQ_EMPTY(ticket->line);
    if (is_first) TAILQ_INIT(ticket->line);
    TAILQ_INSERT_TAIL(ticket->line, ticket, link);
    pthread_mutex_unlock(&lock);
    return is_first;
}

void line_leave(struct ticket *ticket) {
    if (!ticket->call) return;
    pthread_mutex_lock(&lock);
    TAILQ_REMOVE(ticket->line, ticket, link);
    struct ticket *next = TAILQ_FIRST(ticket->line);
    if (next) next->call(next);
    pthread_mutex_unlock(&lock);
    *ticket = (struct ticket){0};
}
