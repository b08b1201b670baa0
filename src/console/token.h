/* The token that holds this person's seats. */
#ifndef TAPETE_TOKEN_H
#define TAPETE_TOKEN_H

/* Of game ids and invites. A token may also hold . and ~ */
#define ID_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

extern const char *token_given; /* --token */

/* The token given, or else the one saved for that host, which is made on first use. Each host has
 * its own, so that following an invite cannot hand a stranger the seats held elsewhere. The result
 * is good until the next call. */
const char *token_for(const char *host);

#endif
