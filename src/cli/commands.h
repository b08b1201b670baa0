/* The commands of `tapete`, one a file, and what they share. */
#ifndef TAPETE_COMMANDS_H
#define TAPETE_COMMANDS_H

#include "base/command.h"

enum { THREADS_MAX = 256 };

extern const struct command serve_command, verify_command, rebuild_command, arena_command,
    backup_command, reseed_command, prune_command, copy_command, export_command;

extern const char *command_database; /* --db */

int command_cores(void); /* those that this process may use */

#endif
