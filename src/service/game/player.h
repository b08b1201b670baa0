/* A token that has been given a name. A player never changes. */
#ifndef TAPETE_PLAYER_H
#define TAPETE_PLAYER_H

#include "store/store.h"

enum { UTF8_MAX = 4, NAME_CHARACTERS = 40, NAME_SIZE = NAME_CHARACTERS * UTF8_MAX + 1 };

struct player {
    char id[ID_SIZE]; /* empty if there is no such player */
    char token_hash[HASH_SIZE];
    char name[NAME_SIZE];
    bool is_bot;
    int64_t created_at;
};

/* Finding none is no failure. */
bool player_find(struct player *player, enum player_key key, const char *value,
                 struct error *error);

#endif
