#include "cli/commands.h"

#include "store/store.h"

#include <stdio.h>
#include <stdlib.h>

static int reseed(char **operands) {
    (void)operands;
    struct error error;
    long games;
    if (!store_open_for(TO_MEND, command_database, &error) || !store_reseed(&games, &error))
        return command_fail(&error);
    printf("reseeded %ld game%s\n", games, games == 1 ? "" : "s");
    return EXIT_SUCCESS;
}

static const struct flag flags[] = {
    {"db", "FILE|URL", "the database; stop its servers first", .text = &command_database},
    {0},
};

const struct command reseed_command = {
    "tapete reseed", "", "Gives unfinished games fresh chance, as a restored database needs.",
    flags, .run = reseed};
