#include "base/log.h"

#include "base/clock.h"
#include "base/resource.h"
#include "base/text.h"

#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { LINE_BYTES = 600, WAITING_BYTES = 512 * 1024, GATHER_MILLISECONDS = 20 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t has_lines = PTHREAD_COND_INITIALIZER, is_written = PTHREAD_COND_INITIALIZER;
static struct text waiting;
static long dropped;
static bool is_behind;

static struct text take_lines(void) {
    pthread_mutex_lock(&lock);
    is_behind = waiting.size;
    if (!is_behind) pthread_cond_broadcast(&is_written);
    while (!waiting.size) pthread_cond_wait(&has_lines, &lock);
    if (dropped) text_printf(&waiting, "(%ld lines were dropped)\n", dropped);
    struct text lines = waiting;
    waiting = (struct text){0};
    dropped = 0;
    pthread_mutex_unlock(&lock);
    return lines;
}

/* Not through stdio, whose lock a stuck write would hold while the process tries to exit. */
static void *write_lines(void *unused) {
    for (;;) {
        struct text lines = take_lines();
        ssize_t written = 0;
        for (size_t done = 0; done < lines.size && written >= 0; done += (size_t)written)
            written = write(STDERR_FILENO, lines.data + done, lines.size - done);
        text_free(&lines);
        poll(NULL, 0, GATHER_MILLISECONDS);
    }
    return unused;
}

void log_start(void) {
    pthread_detach(resource_start_thread(write_lines, NULL));
}

void log_line(const char *format, ...) {
    char line[LINE_BYTES];
    clock_format(clock_now(), line);
    line[TIME_SIZE - 1] = ' ';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + TIME_SIZE, sizeof line - TIME_SIZE, format, arguments);
    va_end(arguments);
    text_make_printable(line);
    size_t size = strlen(line);
    line[size++] = '\n';
    pthread_mutex_lock(&lock);
    if (waiting.size < WAITING_BYTES)
        text_add_bytes(&waiting, line, size);
    else
        dropped++;
    is_behind = true;
    pthread_cond_signal(&has_lines);
    pthread_mutex_unlock(&lock);
}

void log_flush(void) {
    pthread_mutex_lock(&lock);
    if (is_behind) clock_wait(&is_written, &lock, SECOND);
    pthread_mutex_unlock(&lock);
}
