#include "cli/commands.h"

#include "cli/progress.h"
#include "service/records/rebuild.h"
#include "store/store.h"

#include <stdlib.h>

static struct progress progress = {.unit = "games"};
static long games, left_alone;

static void visited(const struct error *fault) {
    progress_show(&progress, games + left_alone);
    ++*(fault ? &left_alone : &games);
    if (!fault) return;
    progress_clear();
    command_fail(fault);
}

static int rebuild(char **operands) {
    (void)operands;
    struct error error;
    if (!store_open_for(TO_MEND, command_database, &error)) return command_fail(&error);
    store_count_games(&progress.total, &error); /* which counts them even if heads are lost */
    bool is_rebuilt = rebuild_all(visited, &error);
    progress_clear();
    if (!is_rebuilt) return command_fail(&error);
    printf("rebuilt %ld game%s\n", games, games == 1 ? "" : "s");
    return left_alone ? EXIT_FAILURE : EXIT_SUCCESS;
}

static const struct flag flags[] = {
    {"db", "FILE|URL", "the database; stop its servers first", .text = &command_database},
    {0},
};

const struct command rebuild_command = {
    "tapete rebuild", "", "Remakes the lists, ratings and standings from the games and results.",
    flags, .run = rebuild};
