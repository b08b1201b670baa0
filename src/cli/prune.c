#include "cli/commands.h"

#include "base/clock.h"
#include "cli/progress.h"
#include "service/tables/pruning.h"

#include <stdlib.h>
#include <string.h>

static const char *before;
static bool is_sure;

/* A day, or a time as the API writes it. Formatting it again shows up a 30th of February. */
static bool read_date(int64_t *time, struct error *error) {
    static const char midnight[] = "0000-00-00T00:00:00.000Z";
    char whole[TIME_SIZE], again[TIME_SIZE];
    size_t size = before ? strlen(before) : 0;
    if (size == strlen("2026-12-25T10:00:00Z") && before[size - 1] == 'Z') size--;
    bool has_form = size == 10 || size == 19 || size == TIME_SIZE - 1;
    if (has_form) snprintf(whole, sizeof whole, "%.*s%s", (int)size, before, midnight + size);
    *time = has_form ? clock_parse(whole) : 0;
    return (*time > 0 && strcmp(clock_format(*time, again), whole) == 0) ||
           invalid(error,
                   "--before needs a date in UTC, such as 2026-06-30 or 2026-06-30T12:00:00Z.");
}

static bool agrees(long idle) {
    if (is_sure) return true;
    fprintf(stderr, "Drop %ld game%s idle since before %s, for good? [y/N] ", idle,
            idle == 1 ? "" : "s", before);
    char line[80], word[8], more;
    return fgets(line, sizeof line, stdin) && sscanf(line, "%7s %c", word, &more) == 1 &&
           (strcasecmp(word, "y") == 0 || strcasecmp(word, "yes") == 0);
}

/* If a node has moved in one of them meanwhile, the others are tried again. */
static bool drop_some(struct pruning *pruning, long *done, struct error *error) {
    struct change change = {.append.error = error};
    int64_t after = pruning->after;
    enum outcome outcome = plan_pruning(&change, pruning, error)
                               ? store_append_and_wait(&change.append)
                               : OUTCOME_FAILED;
    change_free(&change);
    if (outcome == OUTCOME_STORED) *done += pruning->count;
    if (outcome == OUTCOME_OVERTAKEN) pruning->after = after;
    return outcome != OUTCOME_FAILED;
}

static int prune(char **operands) {
    (void)operands;
    struct error error;
    struct progress progress = {.unit = "games"};
    int64_t time;
    if (!read_date(&time, &error) || !store_open_for(TO_MAINTAIN, command_database, &error) ||
        !store_count_idle(time, &progress.total, &error))
        return command_fail(&error);
    if (progress.total && !agrees(progress.total)) {
        fputs("Nothing was dropped. Answer y, or give --yes.\n", stderr);
        return EXIT_FAILURE;
    }
    long done = 0;
    for (struct pruning pruning = {time, PRUNING_GAMES_MAX, .count = progress.total > 0};
         pruning.count;) {
        progress_show(&progress, done);
        if (!drop_some(&pruning, &done, &error)) return command_fail(&error);
    }
    progress_clear();
    printf("dropped %ld game%s\n", done, done == 1 ? "" : "s");
    return EXIT_SUCCESS;
}

static const struct flag flags[] = {
    {"before", "DATE", "drop games whose last change was before this; required", .text = &before},
    {"db", "FILE|URL", "the database; if it is a file, stop its server first",
     .text = &command_database},
    {"yes", NULL, "do not ask", .on = &is_sure},
    {0},
};

const struct command prune_command = {
    "tapete prune", "", "Drops whole games that have been idle since a date. It asks first.", flags,
    .run = prune};
