/* Pages of games. */
#ifndef TAPETE_LIST_H
#define TAPETE_LIST_H

#include "service/identity/token.h"

enum { PAGE_USUAL = 20, PAGE_MAX = 100 };

/* Status N is among `statuses` if bit N is set. The listing's own is not used, and its ruleset may
 * always be NULL. */
struct search {
    struct listing listing;
    unsigned statuses;
};

struct found {
    struct found_game {
        int64_t number;
        char id[ID_SIZE];
    } games[PAGE_MAX + 2];
    int count, room;
    bool is_oldest_first, is_of_results;
    int64_t next; /* the number from which the next page goes on, or 0 if there is none */
};

/* Checks a ruleset and a contest that a client has named, and narrows the search to the games of
 * the player with that id, if one is given. A player who does not exist has none. The search then
 * borrows from `account`. */
bool list_narrow(struct search *search, struct account *account, const char *player_id,
                 struct error *error);

bool list_find(struct search search, struct found *found, struct error *error);

/* A page of an account's games that are waiting or in play, from before that number. */
bool list_find_unfinished(const char *account, int64_t before, struct found *found,
                          struct error *error);

/* A page of the token's games, or of everybody's for the operator, in the order in which they
 * ended. Its `next` is where to go on from, even if nothing follows yet. */
bool list_find_results(const struct token *token, int64_t after, int limit, struct found *found,
                       struct error *error);

/* Adds {"games","next"} to `text`. */
bool list_write(const struct found *found, const struct token *token, struct text *text,
                struct error *error);

#endif
