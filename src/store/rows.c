#include "store/rows.h"

#define NUMBER_UNLESS(n, none) ((n) == (none) ? TEXT(NULL) : NUMBER(n))

static void put_game(const struct append *append, row_writer *put, void *context) {
    static const char sql[] = "INSERT INTO games VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    put(context,
        &(struct query){sql, VALUES(NUMBER(append->game), TEXT(append->id), TEXT(append->setup))});
}

static void put_holder(const struct append *append, row_writer *put, void *context) {
    static const char sql[] =
        "INSERT INTO holders VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
    const struct holder *holder = &append->holder;
    put(context, &(struct query){sql, VALUES(NUMBER(append->game), NUMBER(holder->nth),
                                             NUMBER_UNLESS(holder->seat, CREATOR),
                                             TEXT(holder->token_hash), TEXT(holder->name))});
}

static void put_states(const struct append *append, row_writer *put, void *context) {
    static const char sql[] = "INSERT INTO states VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    for (int i = 0; i < append->state_count; i++) {
        const struct new_state *state = &append->states[i];
        put(context, &(struct query){sql, VALUES(NUMBER(append->game), NUMBER(state->seq),
                                                 TEXT(state->seq ? state->action : NULL),
                                                 TEXT(state->snapshot.data))});
    }
}

static void put_new_head(const struct append *append, row_writer *put, void *context) {
    static const char sql[] =
        "INSERT INTO heads VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING";
    const struct head *head = &append->head;
    put(context,
        &(struct query){sql, VALUES(NUMBER(append->game), TEXT(head->ruleset),
                                    NUMBER(head->is_private), NUMBER(head->seq), TEXT(head->status),
                                    NUMBER(head->updated_at), NUMBER_UNLESS(head->due_at, 0))});
}

static void put_head(const struct append *append, row_writer *put, void *context) {
    static const char sql[] =
        "UPDATE heads SET seq = $1, updated_at = $2, due_at = $3 WHERE game = $4";
    const struct head *head = &append->head;
    put(context,
        &(struct query){sql, VALUES(NUMBER(head->seq), NUMBER(head->updated_at),
                                    NUMBER_UNLESS(head->due_at, 0), NUMBER(append->game))});
}

/* Apart, since naming the status at all makes SQLite rewrite its index. */
static void put_status(const struct append *append, row_writer *put, void *context) {
    static const char sql[] = "UPDATE heads SET status = $1 WHERE game = $2";
    put(context, &(struct query){sql, VALUES(TEXT(append->head.status), NUMBER(append->game))});
}

void rows_of(const struct append *append, row_writer *put, void *context) {
    if (append->setup) put_game(append, put, context);
    if (append->holder.token_hash) put_holder(append, put, context);
    put_states(append, put, context);
    (append->setup ? put_new_head : put_head)(append, put, context);
    if (!append->setup && append->changes_status) put_status(append, put, context);
}
