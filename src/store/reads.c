/* The store's reads. All but the counts follow an index, so they keep their speed as it grows. */
#include "store/driver.h"
#include "store/limit.h"

#include <stdlib.h>
#include <string.h>

struct reading {
    game_reader *game;
    head_reader *head;
    void *context;
};

static int64_t number(const char *column) {
    return column ? strtoll(column, NULL, 10) : 0;
}

static void read_game(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    struct holder holder = {.nth = (int)number(columns[3]),
                            .seat = columns[4] ? (int)number(columns[4]) : CREATOR,
                            .token_hash = columns[5],
                            .name = columns[6]};
    reading->game(reading->context,
                  &(struct game_row){number(columns[0]), columns[1], columns[2], holder});
}

/* One statement, so that the holders and the latest state are of the same moment. */
bool store_read_game(const char *id, game_reader *reader, void *context, struct error *error) {
    static const char sql[] =
        "SELECT number, setup, snapshot, nth, seat, token_hash, name FROM games "
        "JOIN heads ON heads.game = number JOIN holders ON holders.game = number "
        "LEFT JOIN states ON states.game = number AND states.seq = heads.seq "
        "WHERE id = $1 ORDER BY nth";
    struct reading reading = {.game = reader, .context = context};
    return store_query(&(struct query){sql, VALUES(TEXT(id)), read_game, &reading}, error);
}

enum { STATES_A_READ = 64 };

/* Rows are copied out before their reader sees them. Its work is slow, and reads that are always
 * overlapping would keep SQLite from ever starting its log afresh. */
struct state_batch {
    struct text texts; /* each with its NUL */
    struct kept_state {
        int seq;
        bool has_action;
        size_t action, snapshot; /* where they begin */
    } states[STATES_A_READ];
    int count;
};

static size_t keep_text(struct text *texts, const char *string) {
    size_t start = texts->size;
    if (string) text_add_bytes(texts, string, strlen(string) + 1);
    return start;
}

static void keep_state(void *context, const char *const columns[]) {
    struct state_batch *batch = context;
    struct kept_state *state = &batch->states[batch->count++];
    *state = (struct kept_state){(int)number(columns[0]), .has_action = columns[1]};
    state->action = keep_text(&batch->texts, columns[1]);
    state->snapshot = keep_text(&batch->texts, columns[2]);
}

static bool read_batch(int64_t game, int first, int last, struct state_batch *batch,
                       struct error *error) {
    static const char sql[] = "SELECT seq, action, snapshot FROM states "
                              "WHERE game = $1 AND seq BETWEEN $2 AND $3 ORDER BY seq LIMIT $4";
    batch->texts.size = 0;
    batch->count = 0;
    return store_query(
        &(struct query){sql,
                        VALUES(NUMBER(game), NUMBER(first), NUMBER(last), NUMBER(STATES_A_READ)),
                        keep_state, batch},
        error);
}

bool store_read_states(int64_t game, int first, int last, state_reader *reader, void *context,
                       struct error *error) {
    struct state_batch batch = {0};
    bool is_read = store_may_read(last - first < LITTLE_STATES ? READ_LITTLE : READ_MUCH, error);
    while (is_read && (is_read = read_batch(game, first, last, &batch, error))) {
        const char *texts = batch.texts.data;
        for (const struct kept_state *state = batch.states; state < batch.states + batch.count;
             state++)
            reader(context, state->seq, state->has_action ? texts + state->action : NULL,
                   texts + state->snapshot);
        if (batch.count < STATES_A_READ) break;
        first = batch.states[STATES_A_READ - 1].seq + 1;
    }
    text_free(&batch.texts);
    return is_read;
}

#define HEAD_COLUMNS "number, id, ruleset, status, private, seq, updated_at, due_at"
#define SELECT_HEADS "SELECT " HEAD_COLUMNS " FROM heads JOIN games ON number = heads.game "

static void read_head(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    struct head head = {.ruleset = columns[2],
                        .status = columns[3],
                        .is_private = number(columns[4]),
                        .seq = (int)number(columns[5]),
                        .updated_at = number(columns[6]),
                        .due_at = number(columns[7])};
    reading->head(reading->context, &(struct head_row){number(columns[0]), columns[1], head});
}

bool store_list_games(const struct listing *listing, head_reader *reader, void *context,
                      struct error *error) {
    static const char public_games[] =
        SELECT_HEADS "WHERE private = 0 AND status = $1 AND ruleset = $2 AND game < $3 "
                     "ORDER BY game DESC LIMIT $4";
    static const char own_games[] = SELECT_HEADS
        "JOIN holders ON holders.game = number "
        "WHERE status = COALESCE($1, status) AND ruleset = COALESCE($2, ruleset) "
        "AND holders.game < $3 AND NOT EXISTS (SELECT 1 FROM holders AS earlier WHERE "
        "earlier.game = number AND earlier.token_hash = holders.token_hash "
        "AND earlier.nth < holders.nth) AND token_hash = $4 ORDER BY holders.game DESC LIMIT $5";
    struct value status = TEXT(listing->status), ruleset = TEXT(listing->ruleset);
    struct value before = NUMBER(listing->before), limit = NUMBER(listing->limit);
    struct reading reading = {.head = reader, .context = context};
    struct query public = {public_games, VALUES(status, ruleset, before, limit), read_head,
                           &reading};
    struct query own = {own_games,
                        VALUES(status, ruleset, before, TEXT(listing->token_hash), limit),
                        read_head, &reading};
    return store_query(listing->token_hash ? &own : &public, error);
}

bool store_list_due(struct due_place after, int64_t until, int limit, head_reader *reader,
                    void *context, struct error *error) {
    static const char sql[] = SELECT_HEADS "WHERE due_at >= $1 AND due_at <= $2 "
                                           "AND (due_at > $1 OR game > $3) "
                                           "ORDER BY due_at, game LIMIT $4";
    struct reading reading = {.head = reader, .context = context};
    return store_query(&(struct query){sql,
                                       VALUES(NUMBER(after.due_at), NUMBER(until),
                                              NUMBER(after.game), NUMBER(limit)),
                                       read_head, &reading},
                       error);
}

bool store_list_all(int64_t from, int limit, head_reader *reader, void *context,
                    struct error *error) {
    static const char sql[] = SELECT_HEADS "WHERE game >= $1 ORDER BY game LIMIT $2";
    struct reading reading = {.head = reader, .context = context};
    return store_query(
        &(struct query){sql, VALUES(NUMBER(from), NUMBER(limit)), read_head, &reading}, error);
}

enum { IDS_A_READ = 256 };

struct id_batch {
    char ids[IDS_A_READ][ID_SIZE];
    int count;
    int64_t next;
};

static void add_to_batch(void *context, const struct head_row *row) {
    struct id_batch *batch = context;
    COPY_STRING(batch->ids[batch->count], row->id);
    batch->count++;
    batch->next = row->game + 1;
}

bool store_visit_games(game_visitor *visit, void *context, struct error *error) {
    struct id_batch batch = {.next = INT64_MIN};
    do {
        batch.count = 0;
        if (!store_list_all(batch.next, IDS_A_READ, add_to_batch, &batch, error)) return false;
        for (int i = 0; i < batch.count; i++)
            if (!visit(context, batch.ids[i], error)) return false;
    } while (batch.count == IDS_A_READ);
    return true;
}

static void read_census(void *census, const char *const columns[]) {
    for (int i = 0; i < 3; i++) ((int64_t *)census)[i] = number(columns[i]);
}

bool store_count_games(long *count, struct error *error) {
    static const char sql[] = "SELECT (SELECT count(*) FROM games), "
                              "(SELECT min(number) FROM games WHERE NOT EXISTS (SELECT 1 FROM "
                              "heads WHERE game = number)), "
                              "(SELECT min(game) FROM states WHERE seq = 0 "
                              "AND NOT EXISTS (SELECT 1 FROM games WHERE number = game))";
    int64_t census[3] = {0};
    if (!store_query(&(struct query){sql, .read_row = read_census, .context = census}, error))
        return false;
    *count = census[0];
    return !(census[1] || census[2]) ||
           fail(error, ERROR_UNAVAILABLE, "Game number %lld has lost its row in the table %s.",
                (long long)(census[1] ? census[1] : census[2]), census[1] ? "heads" : "games");
}

static void read_count(void *count, const char *const columns[]) {
    *(long *)count = number(columns[0]);
}

bool store_count_idle(int64_t before, long *count, struct error *error) {
    static const char sql[] = "SELECT count(*) FROM heads WHERE updated_at < $1";
    return store_query(&(struct query){sql, VALUES(NUMBER(before)), read_count, count}, error);
}

bool store_count_rows(long *count, struct error *error) {
    static const char sql[] = "SELECT (SELECT sum(seq + 3) FROM heads) + count(*) FROM holders";
    return store_query(&(struct query){sql, .read_row = read_count, .context = count}, error);
}

bool store_changed_elsewhere(int64_t game, long known, bool *has_changed, struct error *error) {
    static const char sql[] = "SELECT (SELECT seq + 1 FROM heads WHERE game = $1) + count(*) "
                              "FROM holders WHERE game = $1";
    long count = known;
    if (store_is_shared() &&
        !store_query(&(struct query){sql, VALUES(NUMBER(game)), read_count, &count}, error))
        return false;
    *has_changed = count != known;
    return true;
}
