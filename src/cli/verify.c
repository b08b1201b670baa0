#include "cli/commands.h"

#include "cli/progress.h"
#include "cli/record_file.h"
#include "service/contests/audit.h"
#include "service/players/players.h"
#include "service/players/ratings.h"
#include "service/records/record.h"
#include "service/records/verify.h"

#include <stdlib.h>

static const char *game_id;

static int report(const char *what, const char *name, const struct error *error) {
    struct error whole;
    error_set(&whole, ERROR_UNAVAILABLE, "%s %s%s%s: %s", what, name, *error->pointer ? " at " : "",
              error->pointer, error->detail);
    progress_clear();
    return command_fail(&whole);
}

struct record_totals {
    long records, states;
    enum status status; /* of the last */
};

static bool check_next_record(struct record_totals *totals, struct error *error) {
    struct change change = {0};
    json_t *record = record_file_next(error);
    bool is_right = record && record_read(&change, record, &(struct token){0}, false, error);
    totals->records++;
    totals->states += change.game.latest.seq + 1;
    totals->status = change.game.latest.status;
    json_decref(record);
    change_free(&change);
    return is_right;
}

static int verify_records(const char *path) {
    struct error error;
    struct record_totals totals = {0};
    bool is_right = record_file_open(path, &error);
    while (is_right && (!totals.records || record_file_has_more()))
        is_right = check_next_record(&totals, &error);
    char what[48] = "record";
    if (totals.records > 1 || (totals.records && record_file_has_more()))
        snprintf(what, sizeof what, "record %ld of", totals.records);
    record_file_close();
    if (!is_right) return report(what, command_quote(path), &error);
    if (totals.records == 1)
        printf("ok: 1 record, %ld states, %s\n", totals.states, status_names[totals.status]);
    else
        printf("ok: %ld records, %ld states\n", totals.records, totals.states);
    return EXIT_SUCCESS;
}

struct store_check {
    struct progress progress;
    long games, states;
    char id[ID_SIZE]; /* of the game at fault, if one is */
};

/* A table may have been cancelled since it was listed. */
static bool visit_game(void *context, const char *id, struct error *error) {
    struct store_check *check = context;
    progress_show(&check->progress, check->games);
    bool is_right = verify_game(id, &check->states, error);
    check->games += is_right;
    if (is_right || (!game_id && error->code == ERROR_NOT_FOUND && secret_could_be_id(id)))
        return true;
    COPY_STRING(check->id, id);
    return false;
}

static bool check_everything(struct store_check *check, struct error *error) {
    return store_count_games(&check->progress.total, error) && players_verify(error) &&
           store_visit_games(visit_game, check, error) &&
           (store_is_of_first_release() || (ratings_verify(error) && contests_verify(error)));
}

static int verify_store(void) {
    struct store_check check = {.progress = {.unit = "games", .total = 1}};
    struct error error;
    bool is_right =
        game_id ? visit_game(&check, game_id, &error) : check_everything(&check, &error);
    if (!is_right) return *check.id ? report("game", check.id, &error) : command_fail(&error);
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
    if (!store_open_to_read(command_database, &error)) return command_fail(&error);
    int status = verify_store();
    store_close();
    return status;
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
