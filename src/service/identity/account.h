/* An account holds seats, a name, ratings and contests. A token only opens one. */
#ifndef TAPETE_ACCOUNT_H
#define TAPETE_ACCOUNT_H

#include "service/identity/secret.h"
#include "store/accounts.h"

enum { UTF8_MAX = 4, NAME_CHARACTERS = 40, NAME_SIZE = NAME_CHARACTERS * UTF8_MAX + 1 };

/* What an account gains by registering. */
struct player {
    char id[ID_SIZE]; /* empty if it has not, or has been erased */
    char name[NAME_SIZE];
    bool is_bot;
    int64_t created_at;
};

struct account {
    char id[HASH_SIZE];            /* empty for none */
    int version;                   /* 0 while it has no row */
    char recovery_hash[HASH_SIZE]; /* empty if it has no key */
    bool is_banned, is_erased;
    bool is_due; /* either of those has yet to be followed up */
    struct player player;
};

account_reader account_keep; /* in a struct account */

/* Finding none is no failure. The id is as a client typed it. */
bool account_find_player(struct account *account, const char *id, struct error *error);

#endif
