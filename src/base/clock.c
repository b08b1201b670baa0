#include "base/clock.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static int64_t read_micros(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int64_t clock_now(void) {
    return clock_now_micros() / 1000;
}

int64_t clock_now_micros(void) {
    return read_micros(CLOCK_REALTIME);
}

int64_t clock_steady_micros(void) {
    return read_micros(CLOCK_MONOTONIC);
}

/* A busy thread formats the same second thousands of times, and gmtime_r takes a lock. */
const char *clock_format(int64_t time, char text[TIME_SIZE]) {
    static _Thread_local time_t second;
    static _Thread_local char whole[TIME_SIZE];
    if (!*whole || second != time / SECOND) {
        second = time / SECOND;
        strftime(whole, TIME_SIZE, "%Y-%m-%dT%H:%M:%S.000Z", gmtime_r(&second, &(struct tm){0}));
    }
    memcpy(text, whole, TIME_SIZE);
    char *digit = text + TIME_SIZE - sizeof "0Z";
    for (int64_t rest = time % SECOND; rest > 0; rest /= 10) *digit-- = (char)('0' + rest % 10);
    return text;
}

int64_t clock_parse(const char *text) {
    struct tm parts = {0};
    const char *rest = text ? strptime(text, "%Y-%m-%dT%H:%M:%S.", &parts) : NULL;
    if (!rest || strspn(rest, "0123456789") != 3 || strcmp(rest + 3, "Z") != 0) return 0;
    return timegm(&parts) * SECOND + strtol(rest, NULL, 10);
}

void clock_wait(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t milliseconds) {
    int64_t end = clock_now() + milliseconds;
    struct timespec until = {.tv_sec = end / SECOND, .tv_nsec = end % SECOND * 1000000};
    pthread_cond_timedwait(condition, lock, &until);
}
