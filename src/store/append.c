/* The statements of an append, in SQL that every driver speaks. Each changes exactly one row,
 * unless the append has been overtaken. */
#include "store/append.h"

#include "base/memory.h"
#include "store/query.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define NUMBER_UNLESS(n, none) ((n) == (none) ? TEXT(NULL) : NUMBER(n))

/* A row is one block of memory: itself, then its values, then their text. */
static void add_row(struct append *append, int64_t game, const struct query *query) {
    size_t size = sizeof(struct row) + (size_t)query->count * sizeof(struct value);
    for (int i = 0; i < query->count; i++)
        if (query->values[i].text) size += strlen(query->values[i].text) + 1;
    struct row *row = memory_resize(NULL, size);
    *row = (struct row){.game = game, .query = {query->sql, row->values, .count = query->count}};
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

void append_game(struct append *append, int64_t game, const char *id, const char *setup) {
    static const char sql[] = "INSERT INTO games VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    add_row(append, game, &(struct query){sql, VALUES(NUMBER(game), TEXT(id), TEXT(setup))});
}

void append_holder(struct append *append, int64_t game, const struct holder *holder) {
    static const char sql[] =
        "INSERT INTO holders VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
    add_row(append, game,
            &(struct query){sql, VALUES(NUMBER(game), NUMBER(holder->nth),
                                        NUMBER_UNLESS(holder->seat, CREATOR),
                                        TEXT(holder->token_hash), TEXT(holder->name))});
}

void append_state(struct append *append, int64_t game, int seq, const char *action,
                  const char *snapshot) {
    static const char sql[] = "INSERT INTO states VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    add_row(append, game,
            &(struct query){sql, VALUES(NUMBER(game), NUMBER(seq), TEXT(action), TEXT(snapshot))});
    append->states++;
}

void append_new_head(struct append *append, int64_t game, const struct head *head) {
    static const char sql[] =
        "INSERT INTO heads VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING";
    add_row(append, game,
            &(struct query){sql, VALUES(NUMBER(game), TEXT(head->ruleset), NUMBER(head->is_private),
                                        NUMBER(head->seq), TEXT(head->status),
                                        NUMBER(head->updated_at), NUMBER_UNLESS(head->due_at, 0))});
}

/* The status is set apart, since naming it at all makes SQLite rewrite its index. */
void append_head(struct append *append, int64_t game, const struct head *head,
                 bool has_new_status) {
    static const char sql[] =
        "UPDATE heads SET seq = $1, updated_at = $2, due_at = $3 WHERE game = $4";
    static const char status[] = "UPDATE heads SET status = $1 WHERE game = $2";
    add_row(append, game,
            &(struct query){sql, VALUES(NUMBER(head->seq), NUMBER(head->updated_at),
                                        NUMBER_UNLESS(head->due_at, 0), NUMBER(game))});
    if (has_new_status)
        add_row(append, game, &(struct query){status, VALUES(TEXT(head->status), NUMBER(game))});
}

void append_not_due(struct append *append, int64_t game, int seq) {
    static const char sql[] = "UPDATE heads SET due_at = NULL WHERE game = $1 AND seq = $2";
    add_row(append, game, &(struct query){sql, VALUES(NUMBER(game), NUMBER(seq))});
}

void append_topic(struct append *append, const char *topic) {
    assert(*topic && strlen(topic) < TOPIC_SIZE && !strpbrk(topic, " '\\"));
    text_add(&append->topics, topic);
    text_add(&append->topics, " ");
}

void append_free(struct append *append) {
    for (struct row *row; (row = append->rows); free(row)) append->rows = row->next;
    text_free(&append->topics);
    *append = (struct append){0};
}
