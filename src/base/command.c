#include "base/command.h"

#include "base/member.h"
#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { FLAGS_MAX = 16, FIRST_FLAG = 256, HELP = 'h' };

/* Anything with an @ is hidden: the shell may have split a URL at a space in its password. */
const char *command_quote(const char *argument) {
    return strchr(argument, '@') || text_is_meant_as_url(argument) ? "(a URL)" : argument;
}

int command_fail(const struct error *error) {
    fprintf(stderr, "%s: %s\n", program_invocation_short_name, error->detail);
    return error->code == ERROR_INVALID_REQUEST ? EXIT_USAGE : EXIT_FAILURE;
}

static void print_flag(const struct flag *flag) {
    char usage[48];
    snprintf(usage, sizeof usage, "--%s %s", flag->name, flag->value_name ? flag->value_name : "");
    printf("  %-24s%s", usage, flag->help);
    if (flag->text && *flag->text) printf(" (default %s)", *flag->text);
    if (flag->number && *flag->number >= flag->min) printf(" (default %d)", *flag->number);
    puts("");
}

static int print_help(const struct command *command) {
    printf("Usage: %s [FLAGS]%s\n\n%s\n\n", command->name, command->operands, command->summary);
    for (const struct flag *flag = command->flags; flag->name; flag++) print_flag(flag);
    puts("\nEach flag can also be set in the environment: --some-flag is TAPETE_SOME_FLAG.");
    return EXIT_SUCCESS;
}

static bool set_flag(const struct flag *flag, const char *source, const char *value,
                     struct error *error) {
    long long number;
    int choice;
    if (flag->text) {
        *flag->text = value;
        return *value || invalid(error, "%s needs a value.", source);
    }
    if (flag->on) {
        if (!value_choice(value, source, NAMES("false", "true", "0", "1"), &choice, error))
            return false;
        *flag->on = choice % 2;
        return true;
    }
    if (!text_to_number(value, flag->min, flag->max, &number))
        return invalid(error, "%s must be a whole number from %d to %d, not \"%s\".", source,
                       flag->min, flag->max, command_quote(value));
    *flag->number = (int)number;
    return true;
}

static bool apply_flag(const struct flag *flag, const char *given, struct error *error) {
    char name[48];
    snprintf(name, sizeof name, "%s%s", given ? "--" : "TAPETE_", flag->name);
    if (given) return set_flag(flag, name, given, error);
    for (char *c = name; *c; c++) *c = (char)(*c == '-' ? '_' : toupper(*c));
    const char *value = getenv(name);
    return !value || !*value || set_flag(flag, name, value, error);
}

/* Fills `given` with each flag's value. Returns HELP, 0, or getopt's '?' or ':' for a fault. */
static int read_flags(const struct flag *flags, int argc, char **argv, const char *given[]) {
    struct option options[FLAGS_MAX + 2] = {{"help", no_argument, NULL, HELP}};
    for (int i = 0; flags[i].name; i++)
        options[i + 1] =
            (struct option){flags[i].name, flags[i].on ? optional_argument : required_argument,
                            NULL, FIRST_FLAG + i};
    for (int found; (found = getopt_long(argc, argv, ":h", options, NULL)) != -1;) {
        if (found < FIRST_FLAG) return found;
        given[found - FIRST_FLAG] = optarg ? optarg : "true";
    }
    return 0;
}

static bool check_operands(const struct command *command, int count, char **operands,
                           struct error *error) {
    if (count > command->operands_max)
        return invalid(error, "\"%s\" is not expected here. Try `%s --help`.",
                       command_quote(operands[command->operands_max]), command->name);
    return count >= command->operands_min ||
           invalid(error, "Usage: %s [FLAGS]%s", command->name, command->operands);
}

int command_run(const struct command *command, int argc, char **argv) {
    const char *given[FLAGS_MAX] = {0};
    int stop = read_flags(command->flags, argc, argv, given);
    if (stop == HELP) return print_help(command);
    struct error error;
    if (stop) {
        char letter[] = {'-', (char)optopt, '\0'};
        const char *flag = stop == '?' && optopt ? letter : argv[optind - 1];
        error_set(&error, ERROR_INVALID_REQUEST, "%.*s %s. Try `%s --help`.",
                  (int)strcspn(flag, "="), flag, stop == ':' ? "needs a value" : "is not a flag",
                  command->name);
        return command_fail(&error);
    }
    for (int i = 0; command->flags[i].name; i++)
        if (!apply_flag(&command->flags[i], given[i], &error)) return command_fail(&error);
    if (!check_operands(command, argc - optind, argv + optind, &error)) return command_fail(&error);
    return command->run(argv + optind);
}
