/* Finding games by their heads. Each list follows an index, and needs no sort. */
#include "store/driver.h"

#include <string.h>

struct reading {
    head_reader *reader;
    void *context;
};

#define SELECT_HEADS                                                                               \
    "SELECT number, id, heads.ruleset, heads.status, private, seq, updated_at, due_at, awaits, "   \
    "open, pairing, contest, version FROM heads JOIN games ON number = heads.game "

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
                        .contest = columns[11],
                        .version = column_int(columns[12])};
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

static bool has_more_games(const char *account, const char *status, int count, long *has_more,
                           struct error *error) {
    static const char sql[] =
        "SELECT 1 FROM parties WHERE account = $1 AND status = $2 LIMIT 1 OFFSET $3";
    *has_more = false;
    return store_query(&(struct query){sql, VALUES(TEXT(account), TEXT(status), NUMBER(count)),
                                       column_read_count, has_more},
                       error);
}

/* The games that two accounts share are sought among those of the one that has fewer. Counting
 * stops as soon as either has run out, or when it would take as long as a search. */
static bool choose_party(const struct listing *listing, const char **party, struct error *error) {
    const char *const both[] = {listing->seated, listing->account};
    *party = both[0] ? both[0] : both[1];
    if (!both[0] || !both[1] || strcmp(both[0], both[1]) == 0) return true;
    long has_more = true;
    for (int count = 256; has_more && count <= 16384; count *= 8)
        for (int i = 0; has_more && i < 2; i++)
            if (!has_more_games(*party = both[i], listing->status, count, &has_more, error))
                return false;
    return true;
}

/* Where a search starts: each picks an index by $1. A contest's games are all of one ruleset. */
#define OF_ALL "WHERE $1 = '' AND status = $2 "
#define OF_CONTEST "WHERE contest = $1 AND status = $2 "
#define OF_PARTY                                                                                   \
    "JOIN parties ON parties.game = number WHERE account = $1 AND parties.status = $2 "            \
    "AND parties.ruleset = COALESCE($3, "                                                          \
    "(SELECT ruleset FROM heads WHERE contest = $4 AND status = $2 LIMIT 1)) "

#define HAS_PARTY(game, terms)                                                                     \
    "EXISTS (SELECT 1 FROM parties AS other WHERE other.game = " game " AND " terms ")"

/* A challenge that has yet to be answered shows only in a list of one's own games. */
#define IS_SEATED "(seated = 1 OR ($6 <> '' AND challenger IS NOT NULL))"

/* `game` is that index's column. The empty string turns a filter off. */
/* clang-format off */
#define SEARCH(source, game, beyond, order)                                                        \
    SELECT_HEADS source "AND heads.ruleset = COALESCE($3, heads.ruleset) "                         \
    "AND ($4 = '' OR contest = $4) AND " game beyond "$5 "                                         \
    "AND ($6 IN ('', $1) OR " HAS_PARTY(game, "account = $6") ") "                              \
    "AND ($7 = '' OR " HAS_PARTY(game, "account = $7 AND " IS_SEATED) ") "                      \
    "AND (private <= $8 OR " HAS_PARTY(game, "account = $9") ") "                               \
    "AND open >= $10 AND ($11 = 0 OR awaits = $6) ORDER BY " game order " LIMIT $12"
/* clang-format on */

#define EITHER_WAY(source, game)                                                                   \
    { SEARCH(source, game, " < ", " DESC"), SEARCH(source, game, " > ", "") }

#define OR_EMPTY(text) TEXT((text) ? (text) : "")

bool store_list_games(const struct listing *listing, head_reader *reader, void *context,
                      struct error *error) {
    static const char *const of_party[] = EITHER_WAY(OF_PARTY, "parties.game");
    static const char *const of_contest[] = EITHER_WAY(OF_CONTEST, "heads.game");
    static const char *const of_all[] = EITHER_WAY(OF_ALL, "heads.game");
    const char *party, *own = listing->account, *contest = listing->contest;
    bool is_forward = listing->is_oldest_first;
    if (!choose_party(listing, &party, error)) return false;
    if (!party && !contest && !is_forward && !listing->has_private)
        return list_public(listing, reader, context, error);
    const char *sql = (party ? of_party : contest ? of_contest : of_all)[is_forward];
    return list((struct query){sql, VALUES(OR_EMPTY(party ? party : contest), TEXT(listing->status),
                                           TEXT(listing->ruleset), OR_EMPTY(contest),
                                           NUMBER(is_forward ? listing->after : listing->before),
                                           OR_EMPTY(own), OR_EMPTY(listing->seated),
                                           NUMBER(own || listing->has_private),
                                           OR_EMPTY(listing->reader), NUMBER(listing->is_open),
                                           NUMBER(listing->is_on_turn), NUMBER(listing->limit))},
                reader, context, error);
}

bool store_list_pairings(const char *after, const char *before, int limit, head_reader *reader,
                         void *context, struct error *error) {
    static const char sql[] =
        SELECT_HEADS "WHERE pairing > $1 AND pairing < $2 ORDER BY pairing LIMIT $3";
    return list((struct query){sql, VALUES(TEXT(after), TEXT(before), NUMBER(limit))}, reader,
                context, error);
}

bool store_list_idle(int64_t before, int64_t after, int limit, head_reader *reader, void *context,
                     struct error *error) {
    static const char sql[] = SELECT_HEADS "WHERE updated_at < $1 AND game > $2 AND " NOT_AWAITED
                                           " ORDER BY game LIMIT $3";
    return list((struct query){sql, VALUES(NUMBER(before), NUMBER(after), NUMBER(limit))}, reader,
                context, error);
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

bool store_find_head(int64_t game, head_reader *reader, void *context, struct error *error) {
    static const char sql[] = SELECT_HEADS "WHERE game = $1";
    return list((struct query){sql, VALUES(NUMBER(game))}, reader, context, error);
}

enum { IDS_A_READ = 256 };

struct id_batch {
    char ids[IDS_A_READ][ID_SIZE];
    int count;
    int64_t next;
};

static void add_to_batch(void *context, const char *const columns[]) {
    struct id_batch *batch = context;
    COPY_STRING(batch->ids[batch->count], columns[1]);
    batch->count++;
    batch->next = column_number(columns[0]) + 1;
}

bool store_visit_games(game_visitor *visit, void *context, struct error *error) {
    static const char sql[] =
        "SELECT number, id FROM games WHERE number >= $1 ORDER BY number LIMIT $2";
    struct id_batch batch = {.next = INT64_MIN};
    do {
        batch.count = 0;
        struct query ids = {sql, VALUES(NUMBER(batch.next), NUMBER(IDS_A_READ)), add_to_batch,
                            &batch};
        if (!store_query(&ids, error)) return false;
        for (int i = 0; i < batch.count; i++)
            if (!visit(context, batch.ids[i], error)) return false;
    } while (batch.count == IDS_A_READ);
    return true;
}
