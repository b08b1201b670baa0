#include "cli/commands.h"

#include "cli/progress.h"
#include "cli/record_file.h"
#include "service/accounts/name_keys.h"
#include "service/contests/audit.h"
#include "service/ratings/ratings.h"
#include "service/records/record.h"
#include "service/records/verify.h"

#include <stdlib.h>

static const char *game_id;
static long faults; /* reported so far; none stops the checks that follow */

static void report(const struct error *error) {
    progress_clear();
    command_fail(error);
    faults++;
}

static void report_in(const char *what, const char *name, const struct error *error) {
    struct error whole;
    error_set(&whole, error->code, "%s %s%s%s: %s", what, name, *error->pointer ? " at " : "",
              error->pointer, error->detail);
    report(&whole);
}

struct record_totals {
    long records, states;
    enum status status; /* of the last */
};

static bool check_next_record(struct record_totals *totals, struct error *error) {
    struct game_change change = {0};
    json_t *record = record_file_next(error);
    bool is_right = record && record_read(&change, record, &(struct token){0}, false, error);
    totals->records++;
    totals->states += change.game.latest.seq + 1;
    totals->status = change.game.latest.status;
    json_decref(record);
    game_change_free(&change);
    return is_right;
}

static void check_records(const char *path, struct record_totals *totals) {
    do {
        struct error error;
        if (check_next_record(totals, &error)) continue;
        char what[48] = "record";
        if (totals->records > 1 || record_file_has_more())
            snprintf(what, sizeof what, "record %ld of", totals->records);
        report_in(what, command_quote(path), &error);
    } while (record_file_has_more());
}

static int verify_records(const char *path) {
    struct error error;
    struct record_totals totals = {0};
    if (record_file_open(path, &error))
        check_records(path, &totals);
    else
        report_in("record", command_quote(path), &error);
    record_file_close();
    if (faults) return EXIT_FAILURE;
    if (totals.records == 1)
        printf("ok: 1 record, %ld states, %s\n", totals.states, status_names[totals.status]);
    else
        printf("ok: %ld records, %ld states\n", totals.records, totals.states);
    return EXIT_SUCCESS;
}

struct store_check {
    struct progress progress;
    long games, states;
};

/* A table may have been cancelled since it was listed. */
static bool visit_game(void *context, const char *id, struct error *error) {
    struct store_check *check = context;
    progress_show(&check->progress, check->games);
    bool is_right = verify_game(id, &check->states, error);
    if (!is_right && !game_id && error->code == ERROR_NOT_FOUND && secret_could_be_id(id))
        return true;
    check->games++;
    if (!is_right) report_in("game", id, error);
    return true;
}

static void check_everything(struct store_check *check) {
    struct error error;
    if (!store_count_games(&check->progress.total, &error)) report(&error);
    if (!store_check_accounts(&error) || !name_keys_verify(&error)) report(&error);
    if (!store_visit_games(visit_game, check, &error)) report(&error);
    if (!ratings_verify(&error)) report(&error);
    if (!contests_audit(&error)) report(&error);
}

static int verify_store(void) {
    struct store_check check = {.progress = {.unit = "games", .total = 1}};
    if (game_id)
        visit_game(&check, game_id, &(struct error){0});
    else
        check_everything(&check);
    if (faults) return EXIT_FAILURE;
    progress_clear();
    printf("ok: %ld game%s, %ld states\n", check.games, check.games == 1 ? "" : "s", check.states);
    return EXIT_SUCCESS;
}

static int verify(char **operands) {
    struct error error;
    if (operands[0] && game_id) {
        error_set(&error, ERROR_INVALID_REQUEST, "Give either --game or a record file, not both.");
        return command_fail(&error);
    }
    if (operands[0]) return verify_records(operands[0]);
    if (!store_open_for(TO_READ, command_database, &error)) return command_fail(&error);
    return verify_store();
}

static const struct flag flags[] = {
    {"db", "FILE|URL", "the database; a server may be using it", .text = &command_database},
    {"game", "ID", "only this game", .text = &game_id},
    {0},
};

const struct command verify_command = {
    "tapete verify",
    " [RECORD-FILE]",
    "Replays the stored games, or a file of records, and checks every state.",
    flags,
    .operands_max = 1,
    .run = verify};
