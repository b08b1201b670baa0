/* Lines on standard error, each with the time. Never give it a token, an invite or a seed.
 *
 * A thread of its own writes them, so that a slow or stuck reader of the log cannot hold up a
 * move: when too much is waiting, lines are dropped and counted instead. */
#ifndef TAPETE_LOG_H
#define TAPETE_LOG_H

void log_start(void); /* lines wait until then */
void log_line(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Waits, for a second at most, until all has been written. */
void log_flush(void);

#endif
