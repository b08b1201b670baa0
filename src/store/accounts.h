/* Accounts, and the tokens and codes that open them. The rows are those of schema/, and are written
 * and read as store/append.h and store/store.h describe. */
#ifndef TAPETE_STORE_ACCOUNTS_H
#define TAPETE_STORE_ACCOUNTS_H

#include "store/store.h"

struct player_row {
    const char *id, *name; /* NULL for an account that has no player */
    bool is_bot;
    int64_t created_at;
};

struct account_row {
    const char *id, *recovery_hash;
    int version;
    bool is_banned, is_erased, is_due;
    struct player_row player; /* not in this row */
    const char *note;         /* nor is this, which some reads add */
};

struct token_row {
    const char *hash, *label;
    int64_t created_at;
};

/* It is overtaken unless the stored row has the version before or, for version 1, there is none.
 * Every change to an account's tokens, codes, blocks or names goes with it. */
void append_account(struct append *append, const struct account_row *account);

/* Each only has the append overtaken: if the account has another version; if it is erased; and if
 * it is erased or banned. */
void append_unless_changed(struct append *append, const char *account, int version);
void append_unless_erased(struct append *append, const char *account);
void append_unless_barred(struct append *append, const char *account);

void append_token(struct append *append, const char *account, const struct token_row *token);

/* Of the token with that hash, or of them all if it is NULL; and of the codes that they made. */
void append_revocation(struct append *append, const char *account, const char *hash);

/* The account keeps only its latest so many. */
void append_code(struct append *append, const char *account, const char *hash,
                 const char *token_hash, int64_t expires_at, int kept);
void append_code_used(struct append *append, const char *hash);

/* The account that has this value, if any. By a token's hash, its `note` is set if the token is
 * revoked. By a code's hash, the code must not have expired. */
enum account_key { BY_TOKEN, BY_PLAYER_ID, BY_RECOVERY };
typedef void account_reader(void *context, const struct account_row *row);
bool store_find_account(enum account_key key, const char *value, account_reader *reader,
                        void *context, struct error *error);
bool store_find_code(const char *hash, int64_t now, account_reader *reader, void *context,
                     struct error *error);

/* Those of these ids that have a row. Any id may be NULL. */
enum { ACCOUNTS_A_READ = 8 };
bool store_read_accounts(const char *const ids[ACCOUNTS_A_READ], account_reader *reader,
                         void *context, struct error *error);

/* Those of players who are not erased, in order of the player's id. A `note` has the version of
 * Unicode that made the keys of its names, if it has any. */
bool store_list_players(const char *after, int limit, account_reader *reader, void *context,
                        struct error *error);

/* Those whose players keep that key from others at that time. */
bool store_list_by_name_key(const char *key, int64_t now, account_reader *reader, void *context,
                            struct error *error);

/* Those whose players the account has blocked. */
bool store_list_blocked(const char *account, account_reader *reader, void *context,
                        struct error *error);

bool store_list_due_accounts(const char *after, int limit, account_reader *reader, void *context,
                             struct error *error);

/* Those that are not revoked, oldest first. */
typedef void token_reader(void *context, const struct token_row *row);
bool store_list_tokens(const char *account, token_reader *reader, void *context,
                       struct error *error);

/* Whether it has ever had a token whose hash starts so. */
bool store_has_had_token(const char *account, const char *start, bool *has, struct error *error);

/* For `verify`: fails if accounts, tokens, players and names do not fit together. */
bool store_check_accounts(struct error *error);

#endif
