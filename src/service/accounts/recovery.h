/* An account's recovery key, which opens it when no token is left, and which a stolen token cannot
 * do without. */
#ifndef TAPETE_RECOVERY_H
#define TAPETE_RECOVERY_H

#include "service/game/change.h"

/* Gives the account a new key, and adds that to the object as "recovery". */
void recovery_make(struct account *account, const char *seed, json_t *secrets);

/* Adds the key that this seed made, if that is still the account's. */
void recovery_show_again(const struct account *account, const char *seed, json_t *secrets);

/* The body must have nothing but "recovery": the account's key, if it has one. */
bool recovery_check(const struct account *account, json_t *body, struct error *error);

/* Hashes a code or a key as it was typed in that member, or leaves the hash empty. */
bool recovery_read_secret(json_t *body, const char *member, char hash[HASH_SIZE],
                          struct error *error);

#endif
