#include "base/memory.h"
#include "cli/commands.h"
#include "store/store.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const struct command *const commands[] = {&serve_command, &verify_command, &rebuild_command,
                                                 &arena_command, &backup_command, &reseed_command,
                                                 &prune_command, &copy_command,   &export_command};

static const char *verb_of(const struct command *command) {
    return command->name + strlen("tapete ");
}

static void print_usage(FILE *out) {
    fputs("Usage: tapete COMMAND [FLAGS]\n\nA REST service for parchís, Ludo and dominoes.\n\n",
          out);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(out, "  %-9s%s\n", verb_of(commands[i]), commands[i]->summary);
    fputs(
        "\n`tapete COMMAND --help` lists a command's flags, and `tapete --version` the version.\n",
        out);
}

int main(int argc, char **argv) {
    if (sodium_init() < 0) return EXIT_FAILURE;
    memory_set_up();
    umask(S_IRWXG | S_IRWXO); /* a database holds the seeds of games in play */
    if (argc < 2) {
        print_usage(stderr);
        return EXIT_USAGE;
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(argv[1], verb_of(commands[i])) == 0) {
            int status = command_run(commands[i], argc - 1, argv + 1);
            store_close();
            return status;
        }
    if (strcmp(argv[1], "--version") == 0) {
        puts("tapete " TAPETE_VERSION);
    } else if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
        print_usage(stdout);
    } else {
        struct error error;
        error_set(&error, ERROR_INVALID_REQUEST, "\"%s\" is not a command. Try `tapete --help`.",
                  command_quote(argv[1]));
        return command_fail(&error);
    }
    return EXIT_SUCCESS;
}
