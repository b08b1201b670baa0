#include "cli/commands.h"

#include "store/store.h"

#include <stdlib.h>

static int backup(char **operands) {
    struct error error;
    if (!store_open_for(TO_BACK_UP, command_database, &error) || !store_backup(operands[0], &error))
        return command_fail(&error);
    printf("saved %s\n", operands[0]);
    return EXIT_SUCCESS;
}

static const struct flag flags[] = {
    {"db", "FILE", "the database; a server may be using it", .text = &command_database},
    {0},
};

const struct command backup_command = {
    "tapete backup",
    " NEW-FILE",
    "Copies the database as it is at one moment, even beside a live server.",
    flags,
    .operands_min = 1,
    .operands_max = 1,
    .run = backup};
