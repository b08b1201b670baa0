/* Who is online at a game: an account that follows it or its own feed, or has lately asked about
 * it. Nothing is stored. Each node tells the others of its own clients, and whoever watches an
 * account is woken when it comes or goes. For any thread. */
#ifndef TAPETE_PRESENCE_H
#define TAPETE_PRESENCE_H

#include "service/game/game.h"

enum {
    PRESENCE_MILLISECONDS = 30000, /* for which somebody who has asked is online */
    RECONNECT_MILLISECONDS = 3000, /* and somebody who has stopped following */
};

/* Whether anybody else could see that this token is online there, now or once it sits down. */
bool presence_matters(const struct game *game, const struct token *token);

/* `game` is an id, or empty for the account's feed. */
void presence_note_asking(const char *account, const char *game);
struct presence *presence_follow(const char *account, const char *game);
void presence_unfollow(struct presence *presence); /* which may be NULL */

bool presence_is_online(const char *account, const char *game);

/* Whether this node has noted everybody who has come in the last so many milliseconds. */
bool presence_has_listened(int milliseconds);

void presence_listen(void);             /* on starting, and after missing what other nodes said */
void presence_hear(struct topic topic); /* from another node */
void presence_tick(void);               /* about once a second */

#endif
