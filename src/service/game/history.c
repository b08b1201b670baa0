#include "service/game/history.h"

#include "base/member.h"
#include "service/game/snapshot.h"

#include <string.h>

struct reading {
    const struct game *game;
    snapshot_reader *reader;
    void *context;
    struct error *error;
    bool has_failed;

    /* A run of rows mostly names one ledger, so the last that was fetched is kept. */
    int ledger_seq;
    json_t *ledger;
};

static void keep_ledger(void *context, int seq, const char *action, const char *row) {
    (void)seq, (void)action;
    struct reading *reading = context;
    json_t *snapshot = json_loads(row, 0, NULL), *state = member_get(snapshot, "state");
    reading->ledger =
        json_incref(member_get(state, reading->game->latest.ruleset->storage->ledger.member));
    json_decref(snapshot);
}

static void fetch_ledger(struct reading *reading, int seq) {
    json_decref(reading->ledger);
    reading->ledger = NULL;
    reading->ledger_seq = seq;
    if (!store_read_states(reading->game->number, seq, seq, keep_ledger, reading, reading->error))
        reading->has_failed = true;
}

/* If the row that it names is gone, it is left as it is, for `verify` to report. */
static void make_whole(struct reading *reading, json_t *snapshot) {
    const char *member = reading->game->latest.ruleset->storage->ledger.member;
    json_t *state = member_get(snapshot, "state"), *seq = member ? member_get(state, member) : NULL;
    if (!json_is_integer(seq)) return;
    if (json_integer_value(seq) != reading->ledger_seq)
        fetch_ledger(reading, (int)json_integer_value(seq));
    if (reading->ledger) json_object_set(state, member, reading->ledger);
}

static void read_row(void *context, int seq, const char *action, const char *row) {
    struct reading *reading = context;
    struct error fault;
    if (reading->has_failed) return;
    json_t *snapshot = member_parse(row, strlen(row), &fault);
    if (!snapshot) {
        error_set(reading->error, ERROR_DAMAGED, "State %d: %.300s Its row is damaged.", seq,
                  fault.detail);
        reading->has_failed = true;
    }
    make_whole(reading, snapshot);
    if (!reading->has_failed) reading->reader(reading->context, seq, action, snapshot);
    json_decref(snapshot);
}

bool history_read(const struct game *game, int first, int last, snapshot_reader *reader,
                  void *context, struct error *error) {
    struct reading reading = {game, reader, context, error, .ledger_seq = NO_STATE};
    bool is_read = store_read_states(game->number, first, last, read_row, &reading, error);
    json_decref(reading.ledger);
    return is_read && !reading.has_failed;
}

static void keep_snapshot(void *kept, int seq, const char *action, json_t *snapshot) {
    (void)seq, (void)action;
    *(json_t **)kept = json_incref(snapshot);
}

json_t *history_snapshot(const struct game *game, int seq, struct error *error) {
    json_t *snapshot = NULL;
    bool is_read = history_read(game, seq, seq, keep_snapshot, &snapshot, error) &&
                   (snapshot || fail(error, ERROR_DAMAGED, "State %d is missing.", seq));
    if (!is_read) json_decref(snapshot);
    return is_read ? snapshot : NULL;
}

/* Nothing is on offer in a frozen game, and no clock runs. */
static void show_as_frozen(struct game *game, json_t *snapshot) {
    member_put(snapshot, "actions", json_array());
    member_put(snapshot, "deadline", NULL);
    game->clocks.deadline = 0;
}

bool history_read_latest(struct game *game, const char *row, struct error *error) {
    struct reading reading = {game, .error = error, .ledger_seq = NO_STATE};
    json_t *snapshot = member_parse(row, strlen(row), error);
    make_whole(&reading, snapshot);
    bool is_read = snapshot && !reading.has_failed && snapshot_read(game, snapshot, error);
    bool was_whole = reading.ledger_seq == NO_STATE;
    game->ledger_seq = was_whole ? game->latest.seq : reading.ledger_seq;
    if (is_read && game->is_frozen) show_as_frozen(game, snapshot);
    if (was_whole && !game->is_frozen)
        text_add(&game->stored, row);
    else
        write_copy(&(struct json_writer){.out = &game->stored}, NULL, snapshot);
    json_decref(reading.ledger);
    json_decref(snapshot);
    return is_read;
}
