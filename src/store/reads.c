/* Reading one game. Each read follows an index, so it keeps its speed as the store grows. */
#include "store/driver.h"
#include "store/limit.h"

#include <string.h>

struct reading {
    game_reader *game;
    party_reader *party;
    reseed_reader *reseed;
    void *context;
};

static void read_game(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    struct game_row row = {.number = column_number(columns[0]),
                           .setup = columns[1],
                           .snapshot = columns[2],
                           .holder = {.nth = column_int(columns[3]),
                                      .seat = columns[4] ? column_int(columns[4]) : CREATOR,
                                      .account = columns[5],
                                      .name = columns[6],
                                      .named_by = columns[17],
                                      .deed = columns[7],
                                      .is_auto = column_number(columns[8]),
                                      .level = columns[9],
                                      .player_id = columns[10]},
                           .rematch_of = columns[11],
                           .rematch = columns[12],
                           .has_reseeds = columns[13],
                           .has_head = columns[14],
                           .head = {.seq = column_int(columns[14]),
                                    .version = column_int(columns[15]),
                                    .updated_at = column_number(columns[16])}};
    reading->game(reading->context, &row);
}

#define REMATCH "(SELECT id FROM games AS later WHERE later.rematch_of = games.id)"

/* One statement, so that the holders, the head and the latest state are of the same moment. */
bool store_read_game(const char *id, game_reader *reader, void *context, struct error *error) {
    static const char sql[] =
        "SELECT number, setup, (SELECT snapshot FROM (SELECT seq, snapshot FROM keyed_states "
        "WHERE game = (SELECT number FROM games WHERE id = $1) ORDER BY seq DESC LIMIT 1) AS "
        "latest), "
        "holders.nth, seat, holders.account, name, deed, auto, level, players.id, "
        "rematch_of, " REMATCH ", (SELECT min(seq) FROM reseeds WHERE reseeds.game = number), "
        "seq, version, updated_at, namings.account "
        "FROM games LEFT JOIN heads ON heads.game = number "
        "LEFT JOIN holders ON holders.game = number "
        "LEFT JOIN namings ON namings.game = number AND namings.nth = holders.nth "
        "LEFT JOIN players ON players.account = holders.account "
        "WHERE games.id = $1 ORDER BY holders.nth";
    struct reading reading = {.game = reader, .context = context};
    return store_query(&(struct query){sql, VALUES(TEXT(id)), read_game, &reading}, error);
}

bool store_changed_elsewhere(int64_t game, struct game_stamp known, bool *has_changed,
                             struct error *error) {
    static const char sql[] =
        "SELECT count(*) FROM heads JOIN games ON number = game WHERE game = $1 AND version = $2 "
        "AND COALESCE(" REMATCH ", '') = $3";
    long is_same = true;
    struct query query = {sql, VALUES(NUMBER(game), NUMBER(known.version), TEXT(known.rematch)),
                          column_read_count, &is_same};
    if (store_is_shared() && !store_query(&query, error)) return false;
    *has_changed = !is_same;
    return true;
}

static void read_reseed(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    reading->reseed(reading->context, column_int(columns[0]), columns[1]);
}

bool store_read_reseeds(int64_t game, reseed_reader *reader, void *context, struct error *error) {
    static const char sql[] = "SELECT seq, seed FROM reseeds WHERE game = $1 ORDER BY seq";
    struct reading reading = {.reseed = reader, .context = context};
    return store_query(&(struct query){sql, VALUES(NUMBER(game)), read_reseed, &reading}, error);
}

static void read_party(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    reading->party(reading->context,
                   &(struct party){columns[0], columns[1], columns[2], column_number(columns[3]),
                                   columns[4] ? column_int(columns[4]) : NO_CHALLENGER});
}

bool store_read_parties(int64_t game, party_reader *reader, void *context, struct error *error) {
    static const char sql[] =
        "SELECT account, status, ruleset, seated, challenger FROM parties WHERE game = $1";
    struct reading reading = {.party = reader, .context = context};
    return store_query(&(struct query){sql, VALUES(NUMBER(game)), read_party, &reading}, error);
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
    *state = (struct kept_state){column_int(columns[0]), .has_action = columns[1]};
    state->action = keep_text(&batch->texts, columns[1]);
    state->snapshot = keep_text(&batch->texts, columns[2]);
}

static bool read_batch(int64_t game, int first, int last, struct state_batch *batch,
                       struct error *error) {
    static const char sql[] = "SELECT seq, action, snapshot FROM keyed_states "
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
