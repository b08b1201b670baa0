/* Reading players. */
#include "store/driver.h"

#define SELECT_PLAYERS "SELECT id, token_hash, name, name_key, bot, created_at FROM players "

struct reading {
    player_reader *reader;
    void *context;
};

static void read_player(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    reading->reader(reading->context,
                    &(struct player_row){columns[0], columns[1], columns[2], columns[3],
                                         column_number(columns[4]), column_number(columns[5])});
}

bool store_find_player(enum player_key key, const char *value, player_reader *reader, void *context,
                       struct error *error) {
    static const char *const sql[] = {
        [PLAYER_ID] = SELECT_PLAYERS "WHERE id = $1",
        [PLAYER_TOKEN_HASH] = SELECT_PLAYERS "WHERE token_hash = $1",
        [PLAYER_NAME_KEY] = SELECT_PLAYERS "WHERE name_key = $1",
    };
    struct reading reading = {reader, context};
    return store_query(&(struct query){sql[key], VALUES(TEXT(value)), read_player, &reading},
                       error);
}

bool store_list_players(const char *after, int limit, player_reader *reader, void *context,
                        struct error *error) {
    static const char sql[] = SELECT_PLAYERS "WHERE id > $1 ORDER BY id LIMIT $2";
    struct reading reading = {reader, context};
    return store_query(
        &(struct query){sql, VALUES(TEXT(after), NUMBER(limit)), read_player, &reading}, error);
}
