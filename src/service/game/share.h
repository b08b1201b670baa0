/* Whose work a request or a game is, so that clients can take turns. A share is a number below
 * SHARES, made from the client's address. There are few enough that it tells nobody that address,
 * and enough that two busy clients seldom have the same. */
#ifndef TAPETE_SHARE_H
#define TAPETE_SHARE_H

enum { SHARES = 4096 };

#endif
