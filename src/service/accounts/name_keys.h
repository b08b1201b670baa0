/* The keys that keep two players' names from looking alike. They are derived from each player's
 * names, today's and the recent ones, and change with the version of Unicode. */
#ifndef TAPETE_NAME_KEYS_H
#define TAPETE_NAME_KEYS_H

#include "base/name.h"
#include "service/identity/account.h"
#include "store/names.h"

enum { NAME_KEPT_DAYS = 30 }; /* from others, after a player has given it up */

/* The names that a player has had, oldest first. Start from zeros, and free the list. */
struct past_names {
    struct past_name {
        char name[NAME_SIZE];
        int64_t at;
        bool is_imposed;
    } * list;
    int count;
};

name_reader past_names_add; /* to a struct past_names */

void name_keys_of(const char *name, struct name_key keys[NAME_SHAPES]);
void name_keys_append(struct append *append, const char *player, const struct past_names *names);

/* Makes those that are missing, or are from another version of Unicode. Safe beside nodes. */
bool name_keys_remake(struct error *error);

bool name_keys_verify(struct error *error);

#endif
