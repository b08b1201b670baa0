#include "store/names.h"

#include "store/driver.h"

void append_player(struct append *append, const char *account, const struct player_row *player) {
    static const char sql[] = "INSERT INTO players VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    APPEND(append, 0, sql, TEXT(player->id), TEXT(account), NUMBER(player->is_bot),
           NUMBER(player->created_at));
}

void append_name(struct append *append, const char *player, const struct name_row *name) {
    static const char sql[] =
        "INSERT INTO names VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
    APPEND(append, 0, sql, TEXT(player), NUMBER(name->nth), TEXT(name->name), NUMBER(name->at),
           NUMBER(name->is_imposed));
}

void append_no_names(struct append *append, const char *player) {
    APPEND_OPTIONAL(append, 0, "UPDATE names SET name = '' WHERE player = $1", TEXT(player));
    append_no_name_keys(append, player);
}

void append_no_name_keys(struct append *append, const char *player) {
    APPEND_OPTIONAL(append, 0, "DELETE FROM name_keys WHERE player = $1", TEXT(player));
}

void append_name_key(struct append *append, const char *player, const struct name_key *key,
                     const char *unicode) {
    static const char sql[] =
        "INSERT INTO name_keys VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    APPEND(append, 0, sql, TEXT(player), TEXT(key->key), NUMBER_UNLESS(key->until, 0),
           TEXT(unicode));
}

void append_unless_key_taken(struct append *append, const char *player, const char *key,
                             int64_t now) {
    static const char sql[] =
        "SELECT 1 FROM name_keys WHERE key = $1 AND player <> $2 AND (until IS NULL OR until > $3)";
    append_lock(append, key);
    APPEND_VETO(append, 0, sql, TEXT(key), TEXT(player), NUMBER(now));
}

struct reading {
    name_reader *name;
    name_key_reader *key;
    void *context;
};

static void read_name(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    reading->name(reading->context,
                  &(struct name_row){column_int(columns[0]), columns[1], column_number(columns[2]),
                                     column_int(columns[3])});
}

bool store_read_names(const char *player, name_reader *reader, void *context, struct error *error) {
    static const char sql[] =
        "SELECT nth, name, at, imposed FROM names WHERE player = $1 ORDER BY nth";
    struct reading reading = {.name = reader, .context = context};
    return store_query(&(struct query){sql, VALUES(TEXT(player)), read_name, &reading}, error);
}

static void read_key(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    struct name_key key = {.until = column_number(columns[1])};
    COPY_STRING(key.key, columns[0]);
    reading->key(reading->context, &key);
}

bool store_read_name_keys(const char *player, name_key_reader *reader, void *context,
                          struct error *error) {
    static const char sql[] = "SELECT key, until FROM name_keys WHERE player = $1";
    struct reading reading = {.key = reader, .context = context};
    return store_query(&(struct query){sql, VALUES(TEXT(player)), read_key, &reading}, error);
}

struct blanking {
    struct append *append;
    const char *account;
};

static void blank_namings(void *context, const char *const columns[]) {
    static const char sql[] =
        "UPDATE namings SET name = '' WHERE account = $1 AND game = $2 AND name <> ''";
    const struct blanking *blanking = context;
    int64_t game = column_number(columns[0]);
    APPEND_OPTIONAL(blanking->append, game, sql, TEXT(blanking->account), NUMBER(game));
}

bool append_no_namings(struct append *append, const char *account, int games, struct error *error) {
    static const char sql[] = "SELECT game FROM namings WHERE account = $1 AND name <> '' LIMIT $2";
    struct blanking blanking = {append, account};
    return store_query(
        &(struct query){sql, VALUES(TEXT(account), NUMBER(games)), blank_namings, &blanking},
        error);
}
