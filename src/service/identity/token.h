/* The bearer token of a request, and who it says is asking. */
#ifndef TAPETE_TOKEN_H
#define TAPETE_TOKEN_H

#include "service/identity/lookup.h"

enum { TOKEN_MIN = 32, TOKEN_MAX = 128 };

struct token {
    char text[TOKEN_MAX + 1]; /* empty unless it is well formed */
    char hash[HASH_SIZE];     /* empty if the request brought no token */
    bool is_new;              /* the server has just made it */
    bool is_operator;         /* the request brought the operator's token */
    struct account account;   /* after token_open */
    char guest_of[ID_SIZE];   /* a private contest whose games the request has shown it may see */
    char seed[HASH_SIZE];     /* of the secrets that the request makes, if it can be repeated */
};

bool token_name_operator(const char *text, struct error *error); /* before serving */

void token_read(struct token *token, const char *text, size_t size);

/* Finds its account, if there is a token, and refuses one that is revoked or banned. */
bool token_open(struct token *token, enum freshness freshness, struct error *error);

bool token_require(const struct token *token, struct error *error);
bool token_require_player(const struct token *token, struct error *error);
bool token_require_operator(const struct token *token, struct error *error);
bool token_require_form(const struct token *token, struct error *error);

/* For a request that changes the account, which the operator's token does not have. */
bool token_require_own_account(const struct token *token, struct error *error);

/* For a request that gains seats: keeps the token it brought, or makes one if that was none or
 * the operator's. */
bool token_provide(struct token *token, struct error *error);
void token_provide_again(struct token *token); /* the same, for a repeat of that request */
void token_make(struct token *token, const char *seed);

bool account_refuse_banned(struct error *error); /* always false */

#endif
