/* A topic names something that has changed, for the caches and the watchers of every node. */
#ifndef TAPETE_TOPIC_H
#define TAPETE_TOPIC_H

#include "base/text.h"

enum { ID_SIZE = 23, HASH_SIZE = 65 };

/* Nodes send each other these numbers, so add a new kind at the end. */
enum topic_kind {
    TOPIC_ALL,      /* anything may have changed */
    TOPIC_GAME,     /* the game has */
    TOPIC_ACCOUNT,  /* the account has, or its tokens, or its player */
    TOPIC_FEED,     /* the game has news for the account */
    TOPIC_PRESENCE, /* the account has come or gone: at the game or, with none, at its feed */
    TOPIC_CENSUS,   /* this node has counted the store's rows */
    TOPIC_KINDS,
};

struct topic {
    enum topic_kind kind;
    char game[ID_SIZE], account[HASH_SIZE]; /* each empty unless its kind names one */
    int milliseconds;                       /* for which a presence is sure to last */
};

struct topic topic_of_all(void);
struct topic topic_of_game(const char *id);
struct topic topic_of_account(const char *account);
struct topic topic_of_feed(const char *account, const char *game);
struct topic topic_of_presence(const char *account, const char *game, int milliseconds);

/* Between nodes, a topic is a word that needs no quoting in SQL. Reading one cuts the word up, and
 * gives TOPIC_ALL for any that it does not know. */
void topic_write(const struct topic *topic, struct text *out);
struct topic topic_read(char *word);

#endif
