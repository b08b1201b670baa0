#include "store/metadata.h"

#include "store/driver.h"

void append_metadata(struct append *append, int64_t game, const char *account, const char *json) {
    static const char sql[] = "INSERT INTO metadata VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    APPEND(append, game, sql, NUMBER(game), TEXT(account), TEXT(json));
}

static void blank(void *append, const char *const columns[]) {
    append_no_metadata(append, column_number(columns[0]));
}

bool append_no_metadata_of(struct append *append, const char *account, int games,
                           struct error *error) {
    static const char sql[] =
        "SELECT game FROM metadata WHERE account = $1 AND game IS NOT NULL LIMIT $2";
    return store_query(&(struct query){sql, VALUES(TEXT(account), NUMBER(games)), blank, append},
                       error);
}

static void keep(void *json, const char *const columns[]) {
    text_add(json, columns[0]);
}

bool store_read_metadata(int64_t game, struct text *json, struct error *error) {
    static const char sql[] = "SELECT json FROM metadata WHERE game = $1";
    return store_query(&(struct query){sql, VALUES(NUMBER(game)), keep, json}, error);
}
