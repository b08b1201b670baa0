/* A command of a program, and its flags. Every flag can also be set in the environment
 * (--create-rate
 * is TAPETE_CREATE_RATE), and the flag wins. */
#ifndef TAPETE_COMMAND_H
#define TAPETE_COMMAND_H

#include "base/error.h"

#include <stdio.h>

enum { EXIT_USAGE = 2 };

/* Exactly one of `text`, `number` and `on` receives the value, and holds the default until then. */
struct flag {
    const char *name, *value_name, *help;
    const char **text;
    int *number, min, max;
    bool *on;
};

struct command {
    const char *name, *operands, *summary;
    const struct flag *flags; /* ended by a NULL name */
    int operands_min, operands_max;
    int (*run)(char **operands); /* ended by NULL. Returns the exit status. */
};

/* Reads the command's arguments, from argv[1] on, and runs it. */
int command_run(const struct command *command, int argc, char **argv);

/* An argument as an error may repeat it: not at all, if it could hold a password. */
const char *command_quote(const char *argument);

/* Prints the error, and returns the exit status for it. */
int command_fail(const struct error *error);

#endif
