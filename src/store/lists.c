/* Finding games by their heads. Each list follows an index, and needs no sort. */
#include "store/driver.h"

struct reading {
    head_reader *reader;
    void *context;
};

#define FIRST_COLUMNS "number, id, ruleset, heads.status, private, seq, updated_at, due_at, "
#define FROM_HEADS " FROM heads JOIN games ON number = heads.game "
#define SELECT_HEADS "SELECT " FIRST_COLUMNS "awaits, open, pairing" FROM_HEADS

static void read_head(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    struct head head = {.ruleset = columns[2],
                        .status = columns[3],
                        .is_private = column_number(columns[4]),
                        .seq = (int)column_number(columns[5]),
                        .updated_at = column_number(columns[6]),
                        .due_at = column_number(columns[7]),
                        .awaits = columns[8],
                        .is_open = column_number(columns[9]),
                        .pairing = columns[10]};
    reading->reader(reading->context,
                    &(struct head_row){column_number(columns[0]), columns[1], head});
}

static bool list(struct query query, head_reader *reader, void *context, struct error *error) {
    query.read_row = read_head;
    query.context = &(struct reading){reader, context};
    return store_query(&query, error);
}

static bool list_public(const struct listing *listing, head_reader *reader, void *context,
                        struct error *error) {
    static const char all[] =
        SELECT_HEADS "WHERE private = 0 AND status = $1 AND ruleset = $2 AND game < $3 "
                     "ORDER BY game DESC LIMIT $4";
    static const char open[] =
        SELECT_HEADS "WHERE open = 1 AND ruleset = $1 AND game < $2 ORDER BY game DESC LIMIT $3";
    struct value ruleset = TEXT(listing->ruleset), before = NUMBER(listing->before);
    struct value limit = NUMBER(listing->limit);
    return list(listing->is_open
                    ? (struct query){open, VALUES(ruleset, before, limit)}
                    : (struct query){all, VALUES(TEXT(listing->status), ruleset, before, limit)},
                reader, context, error);
}

bool store_list_games(const struct listing *listing, head_reader *reader, void *context,
                      struct error *error) {
    static const char sql[] = SELECT_HEADS
        "JOIN parties ON parties.game = number "
        "WHERE token_hash = $1 AND parties.status = $2 AND parties.game < $3 "
        "AND ruleset = COALESCE($4, ruleset) AND private <= $5 AND open >= $6 "
        "AND ($7 = 0 OR awaits = token_hash) "
        "AND ($8 = '' OR EXISTS (SELECT 1 FROM parties AS other WHERE other.game = number "
        "AND other.token_hash = $8 AND other.seated = 1)) ORDER BY parties.game DESC LIMIT $9";
    const char *own = listing->token_hash, *seated = listing->seated_hash;
    if (!own && !seated) return list_public(listing, reader, context, error);
    return list((struct query){sql, VALUES(TEXT(own ? own : seated), TEXT(listing->status),
                                           NUMBER(listing->before), TEXT(listing->ruleset),
                                           NUMBER(own != NULL), NUMBER(listing->is_open),
                                           NUMBER(listing->is_on_turn), TEXT(seated ? seated : ""),
                                           NUMBER(listing->limit))},
                reader, context, error);
}

bool store_find_pairing(const char *pairing, head_reader *reader, void *context,
                        struct error *error) {
    static const char sql[] = SELECT_HEADS "WHERE pairing = $1";
    return list((struct query){sql, VALUES(TEXT(pairing))}, reader, context, error);
}

bool store_list_due(struct due_place after, int64_t until, int limit, head_reader *reader,
                    void *context, struct error *error) {
    static const char sql[] = SELECT_HEADS "WHERE due_at >= $1 AND due_at <= $2 "
                                           "AND (due_at > $1 OR game > $3) "
                                           "ORDER BY due_at, game LIMIT $4";
    return list((struct query){sql, VALUES(NUMBER(after.due_at), NUMBER(until), NUMBER(after.game),
                                           NUMBER(limit))},
                reader, context, error);
}

bool store_list_all(int64_t from, int limit, head_reader *reader, void *context,
                    struct error *error) {
    static const char sql[] = SELECT_HEADS "WHERE game >= $1 ORDER BY game LIMIT $2";
    static const char first_release[] = "SELECT " FIRST_COLUMNS "NULL, 0, NULL" FROM_HEADS
                                        "WHERE game >= $1 ORDER BY game LIMIT $2";
    return list((struct query){store_is_of_first_release() ? first_release : sql,
                               VALUES(NUMBER(from), NUMBER(limit))},
                reader, context, error);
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
