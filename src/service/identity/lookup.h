/* Finding accounts through a cache of recent ones, so that a move needs no read. Its size is fixed.
 * For any thread. */
#ifndef TAPETE_LOOKUP_H
#define TAPETE_LOOKUP_H

#include "service/identity/account.h"

/* A node hears of another's change within moments. Only asking the store is sure to show it, and
 * that costs a query wherever there are other nodes. */
enum freshness { AS_HEARD, AS_STORED };

/* The account that the token with this hash opens, or opened until it was revoked. */
bool lookup_token(const char *hash, enum freshness freshness, struct account *account,
                  bool *is_revoked, struct error *error);

/* Fills in each of these accounts that has an id. There may be up to ACCOUNTS_A_READ. */
bool lookup_accounts(struct account accounts[], int count, enum freshness freshness,
                     struct error *error);

void lookup_note_new(const struct account *account); /* of a token that has just been made */
void lookup_forget(struct topic topic);              /* whatever it says has changed */

#endif
