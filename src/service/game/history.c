#include "service/game/history.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct span {
    const char *start;
    size_t size;
};

/* The ledger's value in a snapshot or a row: an array, a seq, or nothing. */
static struct span find_ledger(const struct game *game, const char *text) {
    const char *name = game->ruleset->ledger;
    const char *start = name && text ? strstr(text, name) : NULL;
    if (!start) return (struct span){"", 0};
    const char *end = start += strlen(name);
    for (int depth = 0; *end && (depth || (*end != ',' && *end != '}')); end++)
        depth += (*end == '[') - (*end == ']');
    return (struct span){start, (size_t)(end - start)};
}

static void add_replacing(struct text *out, const char *text, struct span old, const char *new) {
    text_add_bytes(out, text, (size_t)(old.start - text));
    text_add(out, new);
    text_add(out, old.start + old.size);
}

void history_make_row(struct game *game, const struct text *before, struct text *row) {
    const char *snapshot = game->snapshot.data;
    struct span now = find_ledger(game, snapshot);
    struct span then = now.size > strlen("[]") ? find_ledger(game, before->data) : (struct span){0};
    if (!then.size || then.size != now.size || memcmp(then.start, now.start, now.size) != 0) {
        game->ledger_seq = game->seq;
        text_add_bytes(row, snapshot, game->snapshot.size);
        return;
    }
    char seq[12];
    snprintf(seq, sizeof seq, "%d", game->ledger_seq);
    add_replacing(row, snapshot, now, seq);
}

/* A run of rows mostly names one ledger, so the last that was fetched is kept. */
struct reading {
    const struct game *game;
    int ledger_seq;
    struct text ledger, snapshot;
    state_reader *reader;
    void *context;
    struct error *error;
    bool has_failed;
};

static void keep_ledger(void *context, int seq, const char *action, const char *row) {
    (void)seq, (void)action;
    struct reading *reading = context;
    struct span ledger = find_ledger(reading->game, row);
    text_add_bytes(&reading->ledger, ledger.start, ledger.size);
}

/* If the row that it names is gone, it is given as it is, for `verify` to report. */
static const char *restore(struct reading *reading, const char *row) {
    struct span ledger = find_ledger(reading->game, row);
    if (!isdigit((unsigned char)*ledger.start)) return row;
    int seq = (int)strtol(ledger.start, NULL, 10);
    if (seq != reading->ledger_seq) {
        reading->ledger_seq = seq;
        reading->ledger.size = 0;
        reading->has_failed |= !store_read_states(reading->game->number, seq, seq, keep_ledger,
                                                  reading, reading->error);
    }
    if (!reading->ledger.size) return row;
    reading->snapshot.size = 0;
    add_replacing(&reading->snapshot, row, ledger, reading->ledger.data);
    return reading->snapshot.data;
}

static bool finish(struct reading *reading) {
    text_free(&reading->ledger);
    text_free(&reading->snapshot);
    return !reading->has_failed;
}

bool history_restore(struct game *game, const char *row, struct text *snapshot,
                     struct error *error) {
    struct reading reading = {game, NO_STATE, .error = error};
    text_add(snapshot, restore(&reading, row));
    game->ledger_seq = reading.ledger_seq;
    return finish(&reading);
}

static void read_row(void *context, int seq, const char *action, const char *row) {
    struct reading *reading = context;
    const char *snapshot = restore(reading, row);
    if (!reading->has_failed) reading->reader(reading->context, seq, action, snapshot);
}

bool history_read(const struct game *game, int first, int last, state_reader *reader, void *context,
                  struct error *error) {
    struct reading reading = {game, NO_STATE, .reader = reader, .context = context, .error = error};
    if (!store_read_states(game->number, first, last, read_row, &reading, error))
        reading.has_failed = true;
    return finish(&reading);
}
