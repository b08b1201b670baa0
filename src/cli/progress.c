#include "cli/progress.h"

#include "base/clock.h"

#include <stdio.h>
#include <unistd.h>

enum { WIDTH = 30, BAR_MICROS = 100000, LINE_MICROS = 5000000 };

void progress_show(struct progress *progress, long done) {
    static int is_terminal = -1;
    if (is_terminal < 0) is_terminal = isatty(STDERR_FILENO);
    int64_t now = clock_steady_micros();
    if (progress->shown_at && now - progress->shown_at < (is_terminal ? BAR_MICROS : LINE_MICROS))
        return;
    progress->shown_at = now;
    if (done > progress->total) progress->total = done;
    if (is_terminal) {
        int filled = progress->total ? (int)(WIDTH * done / progress->total) : WIDTH;
        fprintf(stderr, "\r[%-*.*s] ", WIDTH, filled, "##############################");
    }
    fprintf(stderr, "%ld of %ld %s%s", done, progress->total, progress->unit,
            is_terminal ? "" : "\n");
}

void progress_clear(void) {
    if (isatty(STDERR_FILENO)) fputs("\r\033[K", stderr);
}
