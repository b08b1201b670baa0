/* Times are milliseconds since 1970, and RFC 3339 in UTC wherever people read them. */
#ifndef TAPETE_CLOCK_H
#define TAPETE_CLOCK_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    TIME_SIZE = sizeof "2026-12-25T10:00:00.000Z",
    SECOND = 1000,
    MINUTE = 60 * SECOND,
    DAY = 24 * 60 * MINUTE
};

int64_t clock_now(void);
int64_t clock_now_micros(void);
int64_t clock_steady_micros(void); /* for intervals: nobody can set this clock */

const char *clock_format(int64_t time, char text[TIME_SIZE]);
int64_t clock_parse(const char *text); /* 0 unless clock_format could have written it */

/* Waits for the condition for at most this many milliseconds. */
void clock_wait(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t milliseconds);

#endif
