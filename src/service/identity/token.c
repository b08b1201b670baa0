#include "service/identity/token.h"

#include <ctype.h>
#include <string.h>

enum { NEW_TOKEN_SIZE = 44 };

static char operator_hash[HASH_SIZE];

/* It need not be URL-safe, since random text is often made in base64. */
bool token_name_operator(const char *text, struct error *error) {
    size_t size = 0;
    while (isgraph((unsigned char)text[size])) size++;
    if (text[size] || size < TOKEN_MIN || size > TOKEN_MAX)
        return invalid(error,
                       "--operator-token must be %d to %d ASCII characters, with no spaces. "
                       "`openssl rand -hex 32` makes one.",
                       TOKEN_MIN, TOKEN_MAX);
    secret_hash(text, operator_hash);
    return true;
}

void token_read(struct token *token, const char *text, size_t size) {
    if (!size) return;
    *token = (struct token){0};
    token->is_operator = strcmp(secret_hash_bytes(text, size, token->hash), operator_hash) == 0;
    if (token->is_operator || (size >= TOKEN_MIN && size <= TOKEN_MAX && secret_span(text) >= size))
        text_copy(token->text, size + 1, text);
}

static void open_unstored(struct token *token) {
    token->account = (struct account){0};
    COPY_STRING(token->account.id, token->hash);
}

bool account_refuse_banned(struct error *error) {
    return fail(error, ERROR_BANNED, "This server's operator has banned that player.");
}

bool token_open(struct token *token, enum freshness freshness, struct error *error) {
    bool is_revoked;
    if (!*token->text || token->is_new || token->is_operator) {
        open_unstored(token);
        return true;
    }
    if (!lookup_token(token->hash, freshness, &token->account, &is_revoked, error)) return false;
    if (is_revoked)
        return fail(error, ERROR_TOKEN_REVOKED,
                    "That token has been revoked. Sign in without it: POST /tokens takes a code "
                    "from another device, or the recovery key.");
    return !token->account.is_banned || account_refuse_banned(error);
}

bool token_require(const struct token *token, struct error *error) {
    return *token->account.id || fail(error, ERROR_TOKEN_REQUIRED,
                                      "Send the token that you were given on creating or joining a "
                                      "game, in the header \"Authorization: Bearer TOKEN\".");
}

bool token_require_player(const struct token *token, struct error *error) {
    return *token->account.player.id ||
           fail(error, ERROR_PLAYER_REQUIRED,
                "That is for registered players, as rated games and contests are. POST /players "
                "gives a token "
                "a name; then send it in the header \"Authorization: Bearer TOKEN\".");
}

bool token_require_operator(const struct token *token, struct error *error) {
    return token->is_operator ||
           fail(error, ERROR_OPERATOR_ONLY, "That takes the token of this server's operator.");
}

bool token_require_form(const struct token *token, struct error *error) {
    return *token->text ||
           invalid(error,
                   "A bearer token of your own must be %d to %d URL-safe characters (letters, "
                   "digits and -_.~). Send none, and the server makes one.",
                   TOKEN_MIN, TOKEN_MAX);
}

bool token_require_own_account(const struct token *token, struct error *error) {
    if (token->is_operator)
        return fail(error, ERROR_WRONG_TOKEN,
                    "The operator's token is set by --operator-token, and has no account to "
                    "change. For a player's, use /players/{id}.");
    return token_require(token, error) && token_require_form(token, error);
}

void token_make(struct token *token, const char *seed) {
    char text[NEW_TOKEN_SIZE];
    secret_fill_from(text, sizeof text, seed);
    token_read(token, text, strlen(text));
    token->is_new = true;
    open_unstored(token);
}

static void replace(struct token *token) {
    struct token old = *token;
    token_make(token, old.seed);
    token->is_operator = old.is_operator;
    COPY_STRING(token->seed, old.seed);
}

/* A reply shows the token, and the operator's must never be handed on. So the operator acts for
 * somebody new, and its own token comes to hold nothing. */
bool token_provide(struct token *token, struct error *error) {
    if (*token->hash && (!token->is_operator || token->is_new))
        return token_require_form(token, error);
    replace(token);
    lookup_note_new(&token->account);
    return true;
}

/* The cache is not told, since the account is no longer new, and may even have been erased. */
void token_provide_again(struct token *token) {
    if (token->is_operator) replace(token);
}
