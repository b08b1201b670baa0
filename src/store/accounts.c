#include "store/accounts.h"

#include "store/driver.h"

void append_account(struct append *append, const struct account_row *account) {
    static const char sql[] =
        "INSERT INTO accounts VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (id) DO UPDATE SET "
        "version = $2, recovery_hash = $3, banned = $4, erased = $5, due = $6 "
        "WHERE accounts.version = $2 - 1";
    append_lock(append, account->id);
    APPEND(append, 0, sql, TEXT(account->id), NUMBER(account->version),
           TEXT(account->recovery_hash), NUMBER(account->is_banned), NUMBER(account->is_erased),
           NUMBER(account->is_due));
}

#define IF_ACCOUNT "SELECT 1 FROM accounts WHERE id = $1 AND "

void append_unless_changed(struct append *append, const char *account, int version) {
    append_lock(append, account);
    APPEND_VETO(append, 0, IF_ACCOUNT "version <> $2", TEXT(account), NUMBER(version));
}

void append_unless_erased(struct append *append, const char *account) {
    append_lock(append, account);
    APPEND_VETO(append, 0, IF_ACCOUNT "erased = 1", TEXT(account));
}

void append_unless_barred(struct append *append, const char *account) {
    append_lock(append, account);
    APPEND_VETO(append, 0, IF_ACCOUNT "erased + banned > 0", TEXT(account));
}

void append_token(struct append *append, const char *account, const struct token_row *token) {
    static const char sql[] =
        "INSERT INTO tokens VALUES ($1, $2, $3, $4, 0) ON CONFLICT DO NOTHING";
    APPEND(append, 0, sql, TEXT(token->hash), TEXT(account), TEXT(token->label),
           NUMBER(token->created_at));
}

void append_revocation(struct append *append, const char *account, const char *hash) {
    static const char tokens[] = "UPDATE tokens SET revoked = 1, label = '' "
                                 "WHERE account = $1 AND revoked = 0 AND hash = COALESCE($2, hash)";
    static const char codes[] =
        "DELETE FROM codes WHERE account = $1 AND token_hash = COALESCE($2, token_hash)";
    APPEND_OPTIONAL(append, 0, tokens, TEXT(account), TEXT(hash));
    APPEND_OPTIONAL(append, 0, codes, TEXT(account), TEXT(hash));
}

void append_code(struct append *append, const char *account, const char *hash,
                 const char *token_hash, int64_t expires_at, int kept) {
    static const char trim[] =
        "DELETE FROM codes WHERE account = $1 AND hash NOT IN (SELECT hash FROM codes "
        "WHERE account = $1 ORDER BY expires_at DESC LIMIT $2)";
    static const char sql[] = "INSERT INTO codes VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    APPEND_OPTIONAL(append, 0, trim, TEXT(account), NUMBER(kept - 1));
    APPEND(append, 0, sql, TEXT(hash), TEXT(account), TEXT(token_hash), NUMBER(expires_at));
}

void append_code_used(struct append *append, const char *hash) {
    APPEND(append, 0, "DELETE FROM codes WHERE hash = $1", TEXT(hash));
}

struct reading {
    account_reader *account;
    token_reader *token;
    void *context;
};

#define ACCOUNT_COLUMNS                                                                            \
    "SELECT accounts.id, recovery_hash, version, banned, erased, due, players.id, " PLAYER_NAME    \
    ", bot, players.created_at, "
#define SELECT_ACCOUNTS ACCOUNT_COLUMNS "NULL FROM "
#define WITH_PLAYER " LEFT JOIN players ON players.account = accounts.id "
#define OF_PLAYER " JOIN accounts ON accounts.id = players.account "

static void read_account(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    struct player_row player = {columns[6], columns[7], column_int(columns[8]),
                                column_number(columns[9])};
    reading->account(reading->context,
                     &(struct account_row){columns[0], columns[1], column_int(columns[2]),
                                           column_int(columns[3]), column_int(columns[4]),
                                           column_int(columns[5]), player, columns[10]});
}

static bool read_accounts(struct query query, account_reader *reader, void *context,
                          struct error *error) {
    query.read_row = read_account;
    query.context = &(struct reading){.account = reader, .context = context};
    return store_query(&query, error);
}

bool store_find_account(enum account_key key, const char *value, account_reader *reader,
                        void *context, struct error *error) {
    static const char by_token[] = ACCOUNT_COLUMNS
        "NULLIF(revoked, 0) FROM tokens JOIN accounts ON accounts.id = tokens.account" WITH_PLAYER
        "WHERE hash = $1";
    static const char by_id[] =
        SELECT_ACCOUNTS "players" OF_PLAYER "WHERE players.id = $1 AND erased = 0";
    static const char by_recovery[] =
        SELECT_ACCOUNTS "accounts" WITH_PLAYER "WHERE recovery_hash = $1";
    const char *sql = key == BY_TOKEN ? by_token : key == BY_PLAYER_ID ? by_id : by_recovery;
    return read_accounts((struct query){sql, VALUES(TEXT(value))}, reader, context, error);
}

bool store_find_code(const char *hash, int64_t now, account_reader *reader, void *context,
                     struct error *error) {
    static const char sql[] =
        SELECT_ACCOUNTS "codes JOIN accounts ON accounts.id = codes.account" WITH_PLAYER
                        "WHERE hash = $1 AND expires_at > $2";
    return read_accounts((struct query){sql, VALUES(TEXT(hash), NUMBER(now))}, reader, context,
                         error);
}

bool store_read_accounts(const char *const ids[ACCOUNTS_A_READ], account_reader *reader,
                         void *context, struct error *error) {
    static const char sql[] = SELECT_ACCOUNTS
        "accounts" WITH_PLAYER "WHERE accounts.id IN ($1, $2, $3, $4, $5, $6, $7, $8)";
    struct value values[ACCOUNTS_A_READ];
    for (int i = 0; i < ACCOUNTS_A_READ; i++) values[i] = TEXT(ids[i]);
    return read_accounts((struct query){sql, values, .count = ACCOUNTS_A_READ}, reader, context,
                         error);
}

bool store_list_players(const char *after, int limit, account_reader *reader, void *context,
                        struct error *error) {
    static const char sql[] =
        ACCOUNT_COLUMNS "(SELECT unicode FROM name_keys WHERE player = players.id LIMIT "
                        "1) FROM players" OF_PLAYER "WHERE players.id > $1 AND erased = 0 "
                        "ORDER BY players.id LIMIT $2";
    return read_accounts((struct query){sql, VALUES(TEXT(after), NUMBER(limit))}, reader, context,
                         error);
}

bool store_list_by_name_key(const char *key, int64_t now, account_reader *reader, void *context,
                            struct error *error) {
    static const char sql[] =
        SELECT_ACCOUNTS "name_keys JOIN players ON players.id = player" OF_PLAYER
                        "WHERE key = $1 AND (until IS NULL OR until > $2)";
    return read_accounts((struct query){sql, VALUES(TEXT(key), NUMBER(now))}, reader, context,
                         error);
}

bool store_list_blocked(const char *account, account_reader *reader, void *context,
                        struct error *error) {
    static const char sql[] =
        SELECT_ACCOUNTS "blocks JOIN players ON players.account = blocked" OF_PLAYER
                        "WHERE blocks.account = $1 AND erased = 0 ORDER BY blocked";
    return read_accounts((struct query){sql, VALUES(TEXT(account))}, reader, context, error);
}

bool store_list_due_accounts(const char *after, int limit, account_reader *reader, void *context,
                             struct error *error) {
    static const char sql[] = SELECT_ACCOUNTS
        "accounts" WITH_PLAYER "WHERE due = 1 AND accounts.id > $1 ORDER BY accounts.id LIMIT $2";
    return read_accounts((struct query){sql, VALUES(TEXT(after), NUMBER(limit))}, reader, context,
                         error);
}

static void read_token(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    reading->token(reading->context,
                   &(struct token_row){columns[0], columns[1], column_number(columns[2])});
}

bool store_list_tokens(const char *account, token_reader *reader, void *context,
                       struct error *error) {
    static const char sql[] = "SELECT hash, label, created_at FROM tokens "
                              "WHERE account = $1 AND revoked = 0 ORDER BY created_at";
    struct reading reading = {.token = reader, .context = context};
    return store_query(&(struct query){sql, VALUES(TEXT(account)), read_token, &reading}, error);
}

bool store_has_had_token(const char *account, const char *start, bool *has, struct error *error) {
    static const char sql[] =
        "SELECT 1 FROM tokens WHERE account = $1 AND hash > $2 AND hash < $2 || '~'";
    *has = false;
    return store_query(
        &(struct query){sql, VALUES(TEXT(account), TEXT(start)), column_note_row, has}, error);
}

static void name_fault(void *fault, const char *const columns[]) {
    error_set(fault, ERROR_DAMAGED, "%s %.64s: %s", columns[0], columns[1], columns[2]);
}

bool store_check_accounts(struct error *error) {
    static const char sql[] =
        "SELECT 'player', id, 'It has lost its row in accounts.' FROM players "
        "WHERE NOT EXISTS (SELECT 1 FROM accounts WHERE accounts.id = account) "
        "UNION ALL SELECT 'account', account, 'It has tokens, but no row.' FROM tokens "
        "WHERE NOT EXISTS (SELECT 1 FROM accounts WHERE id = account) "
        "UNION ALL SELECT 'account', id, 'Its first token has lost its row.' FROM accounts "
        "WHERE NOT EXISTS (SELECT 1 FROM tokens WHERE hash = id AND account = id) "
        "UNION ALL SELECT 'account', id, 'It must have a token unless it is erased, and none if it "
        "is.' FROM accounts "
        "WHERE (erased = 1) = EXISTS (SELECT 1 FROM tokens WHERE account = id AND revoked = 0) "
        "UNION ALL SELECT 'player', players.id, 'It must have a name unless it is erased, and none "
        "if it is.' FROM players" OF_PLAYER "WHERE (erased = 1) = EXISTS (SELECT 1 FROM names "
        "WHERE player = players.id AND name <> '') LIMIT 1";
    struct error fault = {0};
    if (!store_query(&(struct query){sql, .read_row = name_fault, &fault}, error)) return false;
    *error = fault;
    return !fault.code;
}
