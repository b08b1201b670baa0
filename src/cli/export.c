#include "cli/commands.h"

#include "service/contests/contest.h"
#include "service/records/bulk.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char *ruleset, *player_id, *contest_id, *after;
static bool has_left_out;

static void report_damage(const char *id, const struct error *why) {
    struct error error;
    error_set(&error, ERROR_DAMAGED, "game %s is left out: %.300s", id, why->detail);
    command_fail(&error);
    has_left_out = true;
}

static bool check_contest(struct error *error) {
    struct contest contest = {0};
    bool is_found = !contest_id || contest_find(&contest, contest_id, error);
    contest_free(&contest);
    return is_found;
}

/* A mistyped id must not pass for somebody who has played no games. */
static bool read_filters(struct bulk *bulk, struct account *player, struct error *error) {
    return list_narrow(&bulk->search, player, player_id, error) &&
           (bulk->search.statuses ||
            fail(error, ERROR_NOT_FOUND, "There is no player \"%s\".", player_id)) &&
           check_contest(error) && (!after || bulk_resume(bulk, after, error));
}

static bool write_out(const struct text *part, struct error *error) {
    return !part->size || (fputs(part->data, stdout) != EOF && fflush(stdout) == 0) ||
           fail(error, ERROR_UNAVAILABLE, "Cannot write the records: %s.", strerror(errno));
}

static bool write_all(struct error *error) {
    struct bulk bulk = {{{.ruleset = ruleset, .contest = contest_id}, ~0U},
                        .left_out = report_damage};
    struct account player;
    struct text part = {0};
    bool goes_on = read_filters(&bulk, &player, error);
    do {
        part.size = 0;
        goes_on = goes_on && bulk_read(&bulk, &part, error) && write_out(&part, error);
    } while (goes_on && part.size);
    text_free(&part);
    return goes_on;
}

static int export_records(char **operands) {
    (void)operands;
    struct error error;
    if (!store_open_for(TO_READ, command_database, &error) || !write_all(&error))
        return command_fail(&error);
    return has_left_out ? EXIT_FAILURE : EXIT_SUCCESS;
}

static const struct flag flags[] = {
    {"db", "FILE|URL", "the database; a server may be using it", .text = &command_database},
    {"ruleset", "NAME", "only games of this ruleset", .text = &ruleset},
    {"player", "ID", "only this player's games", .text = &player_id},
    {"contest", "ID", "only this contest's games", .text = &contest_id},
    {"after", "ID", "only games created after this one", .text = &after},
    {0},
};

const struct command export_command = {
    "tapete export", "", "Prints the record of each finished game, private ones too, a line each.",
    flags, .run = export_records};
