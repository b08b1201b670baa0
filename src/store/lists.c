/* Finding games by their heads. Each list follows an index, and needs no sort. */
#include "store/driver.h"

struct reading {
    head_reader *reader;
    void *context;
};

#define SELECT_HEADS                                                                               \
    "SELECT number, id, heads.ruleset, heads.status, private, seq, updated_at, due_at, awaits, "   \
    "open, pairing, contest FROM heads JOIN games ON number = heads.game "

static void read_head(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    struct head head = {.ruleset = columns[2],
                        .status = columns[3],
                        .is_private = column_number(columns[4]),
                        .seq = column_int(columns[5]),
                        .updated_at = column_number(columns[6]),
                        .due_at = column_number(columns[7]),
                        .awaits = columns[8],
                        .is_open = column_number(columns[9]),
                        .pairing = columns[10],
                        .contest = columns[11]};
    reading->reader(reading->context,
                    &(struct head_row){column_number(columns[0]), columns[1], head});
}

void head_keep_id(void *id, const struct head_row *row) {
    text_copy(id, ID_SIZE, row->id);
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

static bool list_of_contest(const struct listing *listing, head_reader *reader, void *context,
                            struct error *error) {
    static const char sql[] =
        SELECT_HEADS "WHERE contest = $1 AND status = $2 AND game < $3 "
                     "AND ruleset = COALESCE($4, ruleset) ORDER BY game DESC LIMIT $5";
    return list((struct query){sql, VALUES(TEXT(listing->contest), TEXT(listing->status),
                                           NUMBER(listing->before), TEXT(listing->ruleset),
                                           NUMBER(listing->limit))},
                reader, context, error);
}

/* Filters that the empty string turns off. */
#define OR_EMPTY(text) TEXT((text) ? (text) : "")
#define IN_CONTEST(id) "AND (" id " = '' OR contest = " id ") "
#define SEATING(hash)                                                                              \
    "AND (" hash " = '' OR EXISTS (SELECT 1 FROM parties AS other WHERE other.game = number "      \
    "AND other.token_hash = " hash " AND other.seated = 1)) "

#define OF_PARTY "JOIN parties ON parties.game = number WHERE token_hash = $1 "

bool store_list_games(const struct listing *listing, head_reader *reader, void *context,
                      struct error *error) {
    static const char sql[] = SELECT_HEADS OF_PARTY
        "AND parties.status = $2 AND parties.game < $3 AND ruleset = COALESCE($4, ruleset) "
        "AND private <= $5 AND open >= $6 AND ($7 = 0 OR awaits = token_hash) " SEATING("$8")
            IN_CONTEST("$9") "ORDER BY parties.game DESC LIMIT $10";
    const char *own = listing->token_hash, *seated = listing->seated_hash;
    if (!own && !seated)
        return (listing->contest ? list_of_contest : list_public)(listing, reader, context, error);
    return list((struct query){sql, VALUES(TEXT(own ? own : seated), TEXT(listing->status),
                                           NUMBER(listing->before), TEXT(listing->ruleset),
                                           NUMBER(own != NULL), NUMBER(listing->is_open),
                                           NUMBER(listing->is_on_turn), OR_EMPTY(seated),
                                           OR_EMPTY(listing->contest), NUMBER(listing->limit))},
                reader, context, error);
}

/* `source` picks the index, by $1, and `key` is that index's column for the game. */
#define FINISHED(source, key)                                                                      \
    SELECT_HEADS source "AND " key " > $2 AND heads.status = 'finished' "                          \
                        "AND ruleset = COALESCE($3, ruleset) "                                     \
                        "AND (private <= $4 OR EXISTS (SELECT 1 FROM parties AS own "              \
                        "WHERE own.game = number AND own.token_hash = $5)) " SEATING("$6")         \
                            IN_CONTEST("$7") "ORDER BY " key " LIMIT $8"

bool store_list_finished(const struct listing *listing, int64_t after, const char *reader_hash,
                         head_reader *reader, void *context, struct error *error) {
    static const char all[] = FINISHED("WHERE $1 = '' ", "heads.game");
    static const char of_contest[] = FINISHED("WHERE contest = $1 ", "heads.game");
    static const char of_party[] =
        FINISHED(OF_PARTY "AND parties.status = 'finished' ", "parties.game");
    const char *party = listing->token_hash ? listing->token_hash : listing->seated_hash;
    const char *key = party ? party : listing->contest;
    return list((struct query){party ? of_party
                               : key ? of_contest
                                     : all,
                               VALUES(OR_EMPTY(key), NUMBER(after), TEXT(listing->ruleset),
                                      NUMBER(!reader_hash), OR_EMPTY(reader_hash),
                                      OR_EMPTY(listing->seated_hash), OR_EMPTY(listing->contest),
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
    return list((struct query){sql, VALUES(NUMBER(from), NUMBER(limit))}, reader, context, error);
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
