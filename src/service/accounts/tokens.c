#include "service/accounts/tokens.h"

#include "base/clock.h"
#include "base/member.h"
#include "service/accounts/recovery.h"
#include "service/game/setup.h"

#include <stdio.h>
#include <string.h>

enum { TOKENS_MAX = 20, CODES_KEPT = 10, CODE_GROUPS = 3, CODE_MINUTES = 10 };

/* Those that are not revoked. */
struct tokens {
    struct device {
        char hash[HASH_SIZE], label[NAME_SIZE];
        int64_t created_at;
    } list[TOKENS_MAX];
    int count;
};

static void add_device(void *context, const struct token_row *row) {
    struct tokens *tokens = context;
    if (tokens->count == TOKENS_MAX) return;
    struct device *device = &tokens->list[tokens->count++];
    COPY_STRING(device->hash, row->hash);
    COPY_STRING(device->label, row->label);
    device->created_at = row->created_at;
}

/* An account that has no row has only its first token, of whose age nothing is known. */
static bool read_tokens(const struct account *account, struct tokens *tokens, struct error *error) {
    tokens->count = 0;
    if (account->version) return store_list_tokens(account->id, add_device, tokens, error);
    add_device(tokens, &(struct token_row){account->id, "", clock_now()});
    return true;
}

/* A letter, as every id begins with, and the start of the hash. */
static const char *id_of(const char *hash, char id[ID_SIZE]) {
    snprintf(id, ID_SIZE, "t%.*s", ID_SIZE - 2, hash);
    return id;
}

json_t *tokens_json(const struct token *token, struct error *error) {
    struct tokens tokens;
    if (!read_tokens(&token->account, &tokens, error)) return NULL;
    json_t *list = json_array();
    for (const struct device *device = tokens.list; device < tokens.list + tokens.count; device++) {
        char id[ID_SIZE], time[TIME_SIZE];
        json_array_append_new(list,
                              json_pack("{s:s, s:s?, s:s, s:b}", "id", id_of(device->hash, id),
                                        "label", text_or_null(device->label), "created_at",
                                        clock_format(device->created_at, time), "current",
                                        strcmp(device->hash, token->hash) == 0));
    }
    return json_pack("{s:o, s:b}", "tokens", list, "has_recovery", *token->account.recovery_hash);
}

struct order {
    char label[NAME_SIZE];
    bool revokes_others;
};

static bool read_order(json_t *body, const char *const members[], struct order *order,
                       struct error *error) {
    *order = (struct order){0};
    return member_only(body, members, error) &&
           setup_read_text(body, "label", NAME_CHARACTERS, order->label, error) &&
           member_bool(body, "revoke_others", &order->revokes_others, error);
}

static void make_token(struct token *token, const struct order *order, const char *seed,
                       json_t *reply) {
    char id[ID_SIZE];
    token_make(token, seed);
    json_object_update_new(reply,
                           json_pack("{s:s, s:s?, s:s}", "id", id_of(token->hash, id), "label",
                                     text_or_null(order->label), "token", token->text));
}

json_t *tokens_made_json(json_t *body, const char *seed, struct error *error) {
    struct order order;
    if (!setup_read_text(body, "label", NAME_CHARACTERS, order.label, error)) return NULL;
    json_t *reply = json_object();
    struct token token = {0};
    bool is_revoked;
    make_token(&token, &order, seed, reply);
    if (lookup_token(token.hash, AS_STORED, &token.account, &is_revoked, error) &&
        (!is_revoked ||
         fail(error, ERROR_NOT_FOUND, "The token that this request made has been revoked.")))
        return reply;
    json_decref(reply);
    return NULL;
}

static bool add_token(struct change *change, struct account *account, const struct order *order,
                      const char *seed, json_t *reply, struct error *error) {
    struct tokens tokens;
    struct token token;
    if (!read_tokens(account, &tokens, error)) return false;
    if (tokens.count == TOKENS_MAX && !order->revokes_others)
        return fail(error, ERROR_LIMIT_REACHED,
                    "An account has at most %d tokens. Revoke one, or sign in with the recovery "
                    "key and \"revoke_others\".",
                    TOKENS_MAX);
    make_token(&token, order, seed, reply);
    change_account(change, account);
    if (order->revokes_others) append_revocation(&change->append, account->id, NULL);
    append_token(&change->append, account->id,
                 &(struct token_row){token.hash, order->label, clock_now()});
    return true;
}

bool plan_own_token(struct change *change, json_t *body, struct account *account, const char *seed,
                    json_t *reply, struct error *error) {
    struct order order;
    return read_order(body, NAMES("label"), &order, error) &&
           add_token(change, account, &order, seed, reply, error);
}

/* The key goes with the other tokens, since it is lost or may be a thief's. */
bool plan_rescue(struct change *change, json_t *body, struct account *account, const char *seed,
                 json_t *reply, struct error *error) {
    struct order order;
    if (!read_order(body, NAMES("label", "revoke_others"), &order, error)) return false;
    if (order.revokes_others) *account->recovery_hash = '\0';
    return add_token(change, account, &order, seed, reply, error);
}

static bool find_account(const char *code, const char *key, struct account *account,
                         struct error *error) {
    if (!(*code ? store_find_code(code, clock_now(), account_keep, account, error)
                : store_find_account(BY_RECOVERY, key, account_keep, account, error)))
        return false;
    if (*account->id) return !account->is_banned || account_refuse_banned(error);
    return *code ? fail(error, ERROR_WRONG_KEY,
                        "That code is wrong, has been used, or is over %d minutes old. Ask for "
                        "another.",
                        CODE_MINUTES)
                 : fail(error, ERROR_WRONG_KEY,
                        "That is no account's recovery key. It may have been replaced.");
}

bool plan_sign_in(struct change *change, json_t *body, const char *seed, json_t *reply,
                  struct error *error) {
    struct account account = {0};
    struct order order;
    char code[HASH_SIZE], key[HASH_SIZE];
    if (!read_order(body, NAMES("code", "recovery", "revoke_others", "label"), &order, error) ||
        !recovery_read_secret(body, "code", code, error) ||
        !recovery_read_secret(body, "recovery", key, error))
        return false;
    if (!*code == !*key) return invalid(error, "Send either \"code\" or \"recovery\".");
    if (*code && order.revokes_others)
        return invalid_member(error, "revoke_others",
                              "Only the recovery key can revoke the other tokens.");
    if (!find_account(code, key, &account, error) ||
        !add_token(change, &account, &order, seed, reply, error))
        return false;
    if (*code) append_code_used(&change->append, code);
    return true;
}

json_t *tokens_code_json(const char *seed, const char *expires_at) {
    char code[CODE_GROUPS * GROUP_SIZE];
    secret_fill_groups(code, CODE_GROUPS, seed);
    return json_pack("{s:s, s:s}", "code", code, "expires_at", expires_at);
}

bool plan_code(struct change *change, json_t *body, struct token *token, json_t *reply,
               struct error *error) {
    char hash[HASH_SIZE], time[TIME_SIZE];
    int64_t expires_at = clock_now() + (int64_t)CODE_MINUTES * MINUTE;
    if (!member_only(body, NAMES(NULL), error)) return false;
    json_object_update_new(reply, tokens_code_json(token->seed, clock_format(expires_at, time)));
    change_account(change, &token->account);
    append_code(&change->append, token->account.id,
                secret_hash_typed(member_text(reply, "code"), hash), token->hash, expires_at,
                CODES_KEPT);
    return true;
}

static bool require_revoked(const struct account *account, const char *id, struct error *error) {
    bool has_had = false;
    return (!secret_could_be_id(id) || *id != 't' ||
            store_has_had_token(account->id, id + 1, &has_had, error)) &&
           (has_had ||
            fail(error, ERROR_NOT_FOUND,
                 "This account has no token \"%s\". GET /me/tokens lists their ids.", id));
}

bool plan_revocation(struct change *change, const char *id, struct account *account,
                     struct error *error) {
    struct tokens tokens;
    char own[ID_SIZE];
    if (!read_tokens(account, &tokens, error)) return false;
    int nth = 0;
    while (nth < tokens.count && strcmp(id_of(tokens.list[nth].hash, own), id) != 0) nth++;
    if (nth == tokens.count) return require_revoked(account, id, error);
    if (tokens.count == 1)
        return fail(error, ERROR_LAST_TOKEN,
                    "That is the account's only token. POST /me/tokens makes another, and DELETE "
                    "/me erases the account.");
    change_account(change, account);
    append_revocation(&change->append, account->id, tokens.list[nth].hash);
    return true;
}
