/* Players' names with their keys, and the names that accounts have given to seats. The rows are
 * those of schema/, and are written and read as store/append.h and store/store.h describe. */
#ifndef TAPETE_STORE_NAMES_H
#define TAPETE_STORE_NAMES_H

#include "store/accounts.h"

struct name_row {
    int nth;
    const char *name;
    int64_t at;
    bool is_imposed;
};

struct name_key {
    char key[HASH_SIZE];
    int64_t until; /* 0 for today's name */
};

void append_player(struct append *append, const char *account, const struct player_row *player);
void append_name(struct append *append, const char *player, const struct name_row *name);
void append_no_names(struct append *append, const char *player); /* nor their keys */

void append_no_name_keys(struct append *append, const char *player);
void append_name_key(struct append *append, const char *player, const struct name_key *key,
                     const char *unicode);

/* Only has the append overtaken, if another player keeps that key at that time. */
void append_unless_key_taken(struct append *append, const char *player, const char *key,
                             int64_t now);

typedef void name_reader(void *context, const struct name_row *row); /* oldest first */
bool store_read_names(const char *player, name_reader *reader, void *context, struct error *error);

typedef void name_key_reader(void *context, const struct name_key *key);
bool store_read_name_keys(const char *player, name_key_reader *reader, void *context,
                          struct error *error);

/* Adds the rows that blank the names which the account has given to seats, in so many games. */
bool append_no_namings(struct append *append, const char *account, int games, struct error *error);

#endif
