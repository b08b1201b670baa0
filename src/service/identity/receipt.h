/* What is kept of a request that has an idempotency key, so that for a day its repeats get what it
 * made. It is stored in the same append, so that only one of them can make anything.
 *
 * It holds no secret. Those that the request makes are derived from its token and its key, which
 * are never stored, and so only a repeat can derive them again. */
#ifndef TAPETE_RECEIPT_H
#define TAPETE_RECEIPT_H

#include "service/identity/token.h"

enum { RECEIPT_MADE_SIZE = 32 };

struct receipt {
    char secret[HASH_SIZE]; /* of the token and the key */
    char account[HASH_SIZE], key[HASH_SIZE], request[HASH_SIZE], salt[ID_SIZE];
    bool is_stored; /* so the request is a repeat */

    /* All that its route needs to answer it again. */
    bool has_created;
    char made[RECEIPT_MADE_SIZE];
};

/* `request` is any text that tells it from other requests. */
void receipt_begin(struct receipt *receipt, const struct token *token, const char *key,
                   const char *request);

/* Becomes the stored one, if there is one, and gives the token its seed either way. It refuses a
 * key that is another request's. */
bool receipt_look_up(struct receipt *receipt, struct token *token, struct error *error);

void receipt_append(struct append *append, const struct receipt *receipt);

/* Adds the removal of some that have expired, if any have. */
bool receipts_append_expiry(struct append *append, struct error *error);

#endif
