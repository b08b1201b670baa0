/* Taking turns at a key that many want at once. The store's keys would settle such a race too, but
 * only one caller wins each commit, so the attempts would grow as the square of the callers.
 *
 * Different keys may share a queue. For any thread; nothing here blocks. */
#ifndef TAPETE_QUEUE_H
#define TAPETE_QUEUE_H

#include <stdbool.h>
#include <sys/queue.h>

struct ticket {
    struct queue *queue;                 /* NULL unless it has chosen one */
    void (*call)(struct ticket *ticket); /* it must be quick, and must not call these functions */
    TAILQ_ENTRY(ticket) link;
};

void queue_choose(struct ticket *ticket, const char *key);

/* Joins its queue, and returns whether it is first. If not, `call` is called when it is. */
bool queue_join(struct ticket *ticket, void (*call)(struct ticket *));
/* For the first in its queue. It does nothing for a ticket that has not joined. */
void queue_leave(struct ticket *ticket);

#endif
