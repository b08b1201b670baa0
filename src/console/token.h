/* The token that holds this person's seats. */
#ifndef TAPETE_TOKEN_H
#define TAPETE_TOKEN_H

#include <stdbool.h>

/* Of game ids and invites. A token may also hold . and ~ */
#define ID_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

enum { TOKEN_MIN = 32, TOKEN_MAX = 128 };

extern const char *token_given; /* --token */

/* The token given, or else the one saved for that host, which is made on first use. Each host has
 * its own, so that following an invite cannot hand a stranger the seats held elsewhere. The result
 * is good until the next call. */
const char *token_for(const char *host);
void token_save(const char *host, const char *token); /* in place of the one that it had */

const char *token_make(void); /* a random one */
bool token_is_well_formed(const char *token);

#endif
