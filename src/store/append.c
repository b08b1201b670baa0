/* Making an append, and its statements for games. */
#include "store/append.h"

#include "base/hash.h"
#include "base/memory.h"
#include "store/query.h"

#include <stdlib.h>
#include <string.h>

enum { LOCKS = 256 };       /* few, since PostgreSQL has room for few at once */
enum { TOPICS_A_MOVE = 3 }; /* room grows by so many, so that a move allocates it once */

/* A row is one block of memory: itself, then its values, then their text. */
void append_row(struct append *append, int64_t game, const struct query *query) {
    size_t size = sizeof(struct row) + (size_t)query->count * sizeof(struct value);
    for (int i = 0; i < query->count; i++)
        if (query->values[i].text) size += strlen(query->values[i].text) + 1;
    struct row *row = memory_resize(NULL, size);
    *row = (struct row){.game = game, .query = *query};
    row->query.values = row->values;
    char *text = (char *)&row->values[query->count];
    for (int i = 0; i < query->count; i++) {
        row->values[i] = query->values[i];
        if (!query->values[i].text) continue;
        row->values[i].text = text;
        text = stpcpy(text, query->values[i].text) + 1;
    }
    *(append->rows ? &append->last_row->next : &append->rows) = row;
    append->last_row = row;
    append->bytes += size;
}

void append_game(struct append *append, int64_t game, const char *id, const char *setup,
                 const char *rematch_of) {
    static const char sql[] = "INSERT INTO games VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    APPEND(append, game, sql, NUMBER(game), TEXT(id), TEXT(setup), TEXT(rematch_of));
}

void append_holder(struct append *append, int64_t game, const struct holder *holder) {
    static const char sql[] =
        "INSERT INTO holders VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING";
    static const char naming[] =
        "INSERT INTO namings VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    APPEND(append, game, sql, NUMBER(game), NUMBER(holder->nth),
           NUMBER_UNLESS(holder->seat, CREATOR), TEXT(holder->account), TEXT(holder->deed),
           NUMBER(holder->is_auto), TEXT(holder->level));
    if (holder->name)
        APPEND(append, game, naming, NUMBER(game), NUMBER(holder->nth), TEXT(holder->named_by),
               TEXT(holder->name));
}

void append_state(struct append *append, int64_t game, int seq, const char *action,
                  const char *snapshot) {
    static const char sql[] = "INSERT INTO states (game, seq, action, snapshot) VALUES ($1, $2, "
                              "$3, $4) ON CONFLICT DO NOTHING";
    APPEND(append, game, sql, NUMBER(game), NUMBER(seq), TEXT(action), TEXT(snapshot));
    append->states++;
}

void append_new_head(struct append *append, int64_t game, const struct head *head) {
    static const char sql[] =
        "INSERT INTO heads VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) "
        "ON CONFLICT DO NOTHING";
    APPEND(append, game, sql, NUMBER(game), TEXT(head->ruleset), NUMBER(head->is_private),
           NUMBER(head->seq), TEXT(head->status), NUMBER(head->updated_at),
           NUMBER_UNLESS(head->due_at, 0), TEXT(head->awaits), NUMBER(head->is_open),
           TEXT(head->pairing), TEXT(head->contest), NUMBER(head->version));
}

void append_head(struct append *append, int64_t game, const struct head *head) {
    static const char sql[] =
        "UPDATE heads SET seq = $1, updated_at = $2, due_at = $3, awaits = $4, "
        "version = $5 WHERE game = $6 AND version = $5 - 1";
    APPEND(append, game, sql, NUMBER(head->seq), NUMBER(head->updated_at),
           NUMBER_UNLESS(head->due_at, 0), TEXT(head->awaits), NUMBER(head->version), NUMBER(game));
}

/* These columns are set apart, since naming one at all makes SQLite rewrite its index. The pairing
 * is only ever kept or given up, since another table may have it by now. */
void append_listing(struct append *append, int64_t game, const struct head *head) {
    static const char sql[] = "UPDATE heads SET status = $1, open = $2, "
                              "pairing = CASE WHEN $3 = 1 THEN pairing END WHERE game = $4";
    APPEND(append, game, sql, TEXT(head->status), NUMBER(head->is_open),
           NUMBER(head->pairing != NULL), NUMBER(game));
}

void append_not_due(struct append *append, int64_t game, int seq) {
    static const char sql[] = "UPDATE heads SET due_at = NULL WHERE game = $1 AND seq = $2";
    APPEND(append, game, sql, NUMBER(game), NUMBER(seq));
}

void append_no_parties(struct append *append, int64_t game) {
    APPEND_OPTIONAL(append, game, "DELETE FROM parties WHERE game = $1", NUMBER(game));
}

void append_party(struct append *append, int64_t game, const struct party *party) {
    static const char sql[] =
        "INSERT INTO parties VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
    APPEND(append, game, sql, NUMBER(game), TEXT(party->account), TEXT(party->status),
           NUMBER(party->is_seated), TEXT(party->ruleset),
           NUMBER_UNLESS(party->challenger, NO_CHALLENGER));
}

void append_no_metadata(struct append *append, int64_t game) {
    static const char sql[] =
        "UPDATE metadata SET game = NULL, account = '', json = '' WHERE game = $1";
    APPEND_OPTIONAL(append, game, sql, NUMBER(game));
}

void append_no_ending(struct append *append, int64_t game) {
    APPEND_OPTIONAL(append, game, "DELETE FROM endings WHERE game = $1", NUMBER(game));
}

void append_drop(struct append *append, int64_t game, int version) {
    static const char sql[] = "DELETE FROM heads WHERE game = $1 AND version = $2";
    static const char namings[] =
        "UPDATE namings SET game = NULL, account = '', name = '' WHERE game = $1";
    APPEND(append, game, sql, NUMBER(game), NUMBER(version));
    APPEND_OPTIONAL(append, game, namings, NUMBER(game));
    append_no_metadata(append, game);
    append_no_ending(append, game);
    append_no_states(append, game);
    APPEND_OPTIONAL(append, game, "DELETE FROM holders WHERE game = $1", NUMBER(game));
    APPEND_OPTIONAL(append, game, "DELETE FROM reseeds WHERE game = $1", NUMBER(game));
    APPEND_OPTIONAL(append, game, "DELETE FROM games WHERE number = $1", NUMBER(game));
    append_no_parties(append, game);
}

void append_no_head(struct append *append, int64_t game, const char *pairing) {
    APPEND_OPTIONAL(append, 0, "UPDATE heads SET pairing = NULL WHERE pairing = $1", TEXT(pairing));
    APPEND_OPTIONAL(append, game, "DELETE FROM heads WHERE game = $1", NUMBER(game));
}

void append_reset(struct append *append) {
    static const char *const sql[] = {
        "DELETE FROM heads WHERE NOT EXISTS (SELECT 1 FROM games WHERE number = game)",
        "DELETE FROM parties WHERE NOT EXISTS (SELECT 1 FROM games WHERE number = game)",
        "DELETE FROM name_keys",
        "DELETE FROM ratings",
        "DELETE FROM uncounted",
        "INSERT INTO uncounted SELECT nth FROM results WHERE pool IS NOT NULL",
        "UPDATE contests SET due = 1 WHERE status = 'playing' AND due < 1"};
    for (size_t i = 0; i < COUNT_OF(sql); i++)
        append_row(append, 0, &(struct query){.sql = sql[i], .rule = MAY_CHANGE});
}

void append_lock(struct append *append, const char *key) {
    text_printf(&append->locks, ",%d", (int)(hash_string(key) % LOCKS));
}

void append_topic(struct append *append, struct topic topic) {
    size_t count = (size_t)append->topic_count++;
    if (count % TOPICS_A_MOVE == 0)
        append->topics = memory_resize(append->topics, (count + TOPICS_A_MOVE) * sizeof topic);
    append->topics[count] = topic;
}

void append_merge(struct append *append, struct append *other) {
    if (!other->rows) return;
    *(append->rows ? &append->last_row->next : &append->rows) = other->rows;
    append->last_row = other->last_row;
    other->rows = NULL;
    for (int i = 0; i < other->topic_count; i++) append_topic(append, other->topics[i]);
    if (other->locks.size) text_add(&append->locks, other->locks.data);
    append->bytes += other->bytes;
    append->states += other->states;
    append_free(other);
}

void append_free(struct append *append) {
    for (struct row *row; (row = append->rows); free(row)) append->rows = row->next;
    free(append->topics);
    text_free(&append->locks);
    *append = (struct append){0};
}
