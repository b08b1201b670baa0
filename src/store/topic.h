/* A topic names something that has changed, for the caches and the watchers of every node. */
#ifndef TAPETE_TOPIC_H
#define TAPETE_TOPIC_H

#include "base/text.h"

enum { ID_SIZE = 23, HASH_SIZE = 65 };

/* Nodes send each other these numbers, so add a new kind at the end. */
enum topic_kind {
    TOPIC_ALL,    /* anything may have changed */
    TOPIC_GAME,   /* the game has */
    TOPIC_PLAYER, /* the token has become a player's */
    TOPIC_FEED,   /* the game has news for the token */
    TOPIC_KINDS,
};

struct topic {
    enum topic_kind kind;
    char game[ID_SIZE], token_hash[HASH_SIZE]; /* each empty unless its kind names one */
};

struct topic topic_of_all(void);
struct topic topic_of_game(const char *id);
struct topic topic_of_player(const char *token_hash);
struct topic topic_of_feed(const char *token_hash, const char *game);

/* Between nodes, a topic is a word that needs no quoting in SQL. Reading one cuts the word up, and
 * gives TOPIC_ALL for any that it does not know. */
void topic_write(const struct topic *topic, struct text *out);
struct topic topic_read(char *word);

#endif
