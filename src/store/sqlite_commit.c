/* A batch of appends as one SQLite transaction.
 *
 * Only an append's first row can meet a rival: a game's holders and states are each numbered
 * without gaps, and it has no state until its last holder. So the loser of a race has written
 * nothing when it finds out, and needs no savepoint. */
#include "store/sqlite.h"

struct attempt {
    struct sqlite *sqlite;
    struct append *append;
    struct error *error;
};

/* Writes one row, unless the append has already failed or been overtaken. */
static void put(const struct attempt *attempt, const struct query *query) {
    if (attempt->append->outcome != OUTCOME_STORED) return;
    if (!sqlite_query(attempt->sqlite, query, attempt->error))
        attempt->append->outcome = OUTCOME_FAILED;
    else if (sqlite3_changes(attempt->sqlite->db) == 0)
        attempt->append->outcome = OUTCOME_OVERTAKEN;
}

static void put_game(const struct attempt *attempt, const struct append *append) {
    put(attempt,
        &(struct query){"INSERT INTO games VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
                        VALUES(NUMBER(append->game), TEXT(append->id), TEXT(append->setup))});
}

static void put_holder(const struct attempt *attempt, const struct holder *holder) {
    put(attempt,
        &(struct query){
            "INSERT INTO holders VALUES ($1, $2, NULLIF($3, -1), $4, $5) ON CONFLICT DO NOTHING",
            VALUES(NUMBER(attempt->append->game), NUMBER(holder->nth), NUMBER(holder->seat),
                   TEXT(holder->token_hash), TEXT(holder->name))});
}

static void put_state(const struct attempt *attempt, const struct new_state *state) {
    put(attempt, &(struct query){
                     "INSERT INTO states VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
                     VALUES(NUMBER(attempt->append->game), NUMBER(state->seq),
                            TEXT(state->seq ? state->action : NULL), TEXT(state->snapshot.data))});
}

static void put_new_head(const struct attempt *attempt, const struct head *head) {
    put(attempt,
        &(struct query){"INSERT INTO heads VALUES ($1, $2, $3, $4, $5, $6, NULLIF($7, 0))",
                        VALUES(NUMBER(attempt->append->game), TEXT(head->ruleset),
                               NUMBER(head->is_private), NUMBER(head->seq), TEXT(head->status),
                               NUMBER(head->updated_at), NUMBER(head->due_at))});
}

/* Naming the status at all would rewrite its index, so a move within a game leaves it out. */
static void put_head(const struct attempt *attempt, const struct head *head) {
    if (attempt->append->changes_status)
        put(attempt, &(struct query){"UPDATE heads SET status = $1 WHERE game = $2",
                                     VALUES(TEXT(head->status), NUMBER(attempt->append->game))});
    put(attempt,
        &(struct query){
            "UPDATE heads SET seq = $1, updated_at = $2, due_at = NULLIF($3, 0) WHERE game = $4",
            VALUES(NUMBER(head->seq), NUMBER(head->updated_at), NUMBER(head->due_at),
                   NUMBER(attempt->append->game))});
}

static bool put_append(struct sqlite *sqlite, struct append *append, struct error *error) {
    struct attempt attempt = {sqlite, append, error};
    append->outcome = OUTCOME_STORED;
    if (append->setup) put_game(&attempt, append);
    if (append->holder.token_hash) put_holder(&attempt, &append->holder);
    for (int i = 0; i < append->state_count; i++) put_state(&attempt, &append->states[i]);
    (append->setup ? put_new_head : put_head)(&attempt, &append->head);
    return append->outcome != OUTCOME_FAILED;
}

bool sqlite_commit(struct sqlite *sqlite, struct append *batch, bool *may_be_stored,
                   struct error *error) {
    bool succeeded = sqlite_query(sqlite, &(struct query){.sql = "BEGIN IMMEDIATE"}, error);
    for (struct append *append = batch; append && succeeded; append = append->next)
        succeeded = put_append(sqlite, append, error);
    if (succeeded) {
        if (sqlite_query(sqlite, &(struct query){.sql = "COMMIT"}, error)) return true;
        /* A commit that was written but not synced can come back after a restart. */
        *may_be_stored = (sqlite3_errcode(sqlite->db) & 0xFF) != SQLITE_FULL;
    }
    if (!sqlite3_get_autocommit(sqlite->db)) sqlite3_exec(sqlite->db, "ROLLBACK", NULL, NULL, NULL);
    return false;
}
