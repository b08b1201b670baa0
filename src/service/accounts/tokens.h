/* An account's tokens, and the three ways to another: with one that it has, with a code or a key,
 * or from the operator. A plan adds what its client must be told to `reply`. */
#ifndef TAPETE_TOKENS_H
#define TAPETE_TOKENS_H

#include "service/game/change.h"

json_t *tokens_json(const struct token *token, struct error *error); /* NULL on failure */

bool plan_own_token(struct change *change, json_t *body, struct account *account, const char *seed,
                    json_t *reply, struct error *error);
bool plan_sign_in(struct change *change, json_t *body, const char *seed, json_t *reply,
                  struct error *error);
bool plan_rescue(struct change *change, json_t *body, struct account *account, const char *seed,
                 json_t *reply, struct error *error);

bool plan_code(struct change *change, json_t *body, struct token *token, json_t *reply,
               struct error *error);

/* The replies of those plans again, from the same seed. The first is NULL on failure. */
json_t *tokens_made_json(json_t *body, const char *seed, struct error *error);
json_t *tokens_code_json(const char *seed, const char *expires_at);

/* `id` is as the request wrote it. */
bool plan_revocation(struct change *change, const char *id, struct account *account,
                     struct error *error);

#endif
