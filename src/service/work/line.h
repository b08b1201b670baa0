/* Taking turns at a key that many want at once. The store's keys would settle such a race too, but
 * only one caller wins each commit, so the attempts would grow as the square of the callers.
 *
 * Different keys may share a line. For any thread; nothing here blocks. */
#ifndef TAPETE_LINE_H
#define TAPETE_LINE_H

#include <stdbool.h>
#include <sys/queue.h>

struct ticket {
    struct line *line;                   /* NULL unless it has chosen one */
    void (*call)(struct ticket *ticket); /* it must be quick, and must not call these functions */
    TAILQ_ENTRY(ticket) link;
};

void line_choose(struct ticket *ticket, const char *key);

/* Joins its line, and returns whether it is first. If not, `call` is called when it is. */
bool line_join(struct ticket *ticket, void (*call)(struct ticket *));
/* For the first in line. It does nothing for a ticket that has not joined. */
void line_leave(struct ticket *ticket);

#endif
