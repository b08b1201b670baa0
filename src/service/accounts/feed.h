/* The news of all of one account's games, for one reader.
 *
 * A feed holds only the ids of the games that have news, each once, and reads a game when its turn
 * comes to be told. So a slow reader skips states, but is always told the latest. */
#ifndef TAPETE_FEED_H
#define TAPETE_FEED_H

#include "service/identity/token.h"

struct feed;

/* It begins with the token's unfinished games. Watch the account's feed before the first read. */
struct feed *feed_new(void);
void feed_free(void *state);

/* For any thread: that game has news or, if it is NULL, any may have. */
void feed_note(struct feed *feed, const char *id);

/* Gives the next event's name, or NULL if there is none for now, and adds its JSON to `data`. It
 * may be called again after a read was refused. It also fails once the feed has lost track of what
 * has changed, and the reader must then begin again. */
bool feed_read(struct feed *feed, const struct token *token, const char **event, struct text *data,
               struct error *error);

#endif
