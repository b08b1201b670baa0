#include "cli/commands.h"

#include "base/member.h"
#include "cli/progress.h"
#include "service/players/players.h"
#include "service/records/record.h"
#include "service/records/verify.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char *game_id;

static int report(const char *what, const char *name, const struct error *error) {
    struct error whole;
    error_set(&whole, ERROR_UNAVAILABLE, "%s %s%s%s: %s", what, name, *error->pointer ? " at " : "",
              error->pointer, error->detail);
    progress_clear();
    return command_fail(&whole);
}

static json_t *read_record(const char *path, struct error *error) {
    static char bytes[RECORD_BYTES_MAX + 1];
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    size_t size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    json_t *record = NULL;
    if (!file || ferror(file))
        error_set(error, ERROR_UNAVAILABLE, "%s.", strerror(errno));
    else if (strcmp(bytes, "SQLite format 3") == 0)
        error_set(error, ERROR_MALFORMED_JSON, "This is a database. Put --db before its name.");
    else if (size > RECORD_BYTES_MAX)
        error_set(error, ERROR_TOO_LARGE, "A record is at most 1 MiB.");
    else
        record = member_parse(bytes, size, error);
    if (file) fclose(file);
    return record;
}

static int verify_record(const char *path) {
    struct error error;
    struct change change = {0};
    json_t *record = read_record(path, &error);
    bool is_right = record && record_read(&change, record, &(struct token){0}, false, &error);
    if (is_right)
        printf("ok: 1 record, %d states, %s\n", change.game.latest.seq + 1,
               status_names[change.game.latest.status]);
    json_decref(record);
    change_free(&change);
    return is_right ? EXIT_SUCCESS : report("record", command_quote(path), &error);
}

struct tour {
    struct progress progress;
    long games, states;
    char id[ID_SIZE];
};

/* A table may have been cancelled since it was listed. */
static bool visit_game(void *context, const char *id, struct error *error) {
    struct tour *tour = context;
    progress_show(&tour->progress, tour->games);
    bool is_right = verify_game(id, &tour->states, error);
    tour->games += is_right;
    if (is_right || (!game_id && error->code == ERROR_NOT_FOUND && secret_could_be_id(id)))
        return true;
    COPY_STRING(tour->id, id);
    return false;
}

static int verify_store(void) {
    struct tour tour = {.progress = {.unit = "games", .total = 1}};
    struct error error;
    bool is_right = game_id ? visit_game(&tour, game_id, &error)
                            : store_count_games(&tour.progress.total, &error) &&
                                  players_verify(&error) &&
                                  store_visit_games(visit_game, &tour, &error);
    if (!is_right) return *tour.id ? report("game", tour.id, &error) : command_fail(&error);
    progress_clear();
    printf("ok: %ld game%s, %ld states\n", tour.games, tour.games == 1 ? "" : "s", tour.states);
    return EXIT_SUCCESS;
}

static int verify(char **operands) {
    struct error error;
    if (operands[0] && game_id) {
        error_set(&error, ERROR_INVALID_REQUEST, "Give either --game or a record file, not both.");
        return command_fail(&error);
    }
    if (operands[0]) return verify_record(operands[0]);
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
    "Replays the stored games, or a record, and checks every state.",
    flags,
    .operands_max = 1,
    .run = verify};
