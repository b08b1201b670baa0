#include "cli/commands.h"

#include "cli/progress.h"
#include "service/accounts/name_keys.h"

#include <stdlib.h>

static struct progress progress = {.unit = "rows"};

static void show(long rows) {
    progress_show(&progress, rows);
}

static int copy(char **operands) {
    const char *from = operands[1] ? operands[0] : command_database;
    const char *to = operands[1] ? operands[1] : operands[0];
    struct error error;
    long games;
    if (!store_can_copy(from, to, &error) || !store_open_for(TO_MAINTAIN, from, &error))
        return command_fail(&error);
    bool is_copied = name_keys_remake(&error) && store_count_games(&games, &error) &&
                     store_count_rows(&progress.total, &error) && store_copy(to, show, &error);
    progress_clear();
    if (!is_copied) return command_fail(&error);
    printf("copied %ld game%s\n", games, games == 1 ? "" : "s");
    return EXIT_SUCCESS;
}

static const struct flag flags[] = {
    {"db", "FILE", "the SQLite database, if it is not named; stop its server first",
     .text = &command_database},
    {0},
};

const struct command copy_command = {
    "tapete copy",
    " [FILE] POSTGRESQL-URL",
    "Copies a whole SQLite database into PostgreSQL: all of it, or nothing.",
    flags,
    .operands_min = 1,
    .operands_max = 2,
    .run = copy};
