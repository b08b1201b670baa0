/* The network threads. Each drives libmicrohttpd daemons of its own from its own poll loop, since
 * the library's threads stall when exactly 128 or 256 sockets are ready.
 *
 * A connection is suspended and resumed only by its loop. Other threads leave it mail, which the
 * loop reads between runs of its daemons, so a wake can never come before its suspend.
 *
 * A loop serves all its ready connections before any again, so one client's hundreds would delay
 * everybody's. Beyond its first few, they go to one of a second set of loops, at a lower priority.
 */
#ifndef TAPETE_LOOP_H
#define TAPETE_LOOP_H

#include "http/network/peer.h"

/* For the thread that accepts. Draining ends each loop once it has no request. */
void loops_start(int count, MHD_AccessHandlerCallback arrives, MHD_RequestCompletedCallback ends);
void loops_adopt(int socket, const struct sockaddr_storage *address, struct quota *quota);
void loops_drain(void);
void loops_join(void);

/* For any thread. */
int loops_connections(void);
bool loops_are_draining(void);
bool loops_are_out_of_time(void); /* they have been draining too long to begin slow work */
void peer_wake(struct peer *peer);

/* For the peer's own loop. A request has begun, has arrived whole, and has ended. */
struct peer *peer_begin_request(struct MHD_Connection *connection);
void peer_begin_answer(struct peer *peer);
void peer_end_request(struct peer *peer);
void peer_await_client(struct peer *peer); /* the next step is the client's, and has a time limit */

void peer_suspend(struct peer *peer);                /* until it is woken, or its timer rings */
void peer_set_timer(struct peer *peer, int seconds); /* at most a minute */

/* Until its request ends, its timer also rings when its client hangs up, or resets the connection.
 * The library notices neither while it is suspended. */
void peer_watch_for_hang_up(struct peer *peer);

/* Suspends a peer whose request another thread is using. No wake or timer can then be taken for the
 * end of that work: it is resumed only when that thread returns it, and it may be freed at once. */
void peer_lend(struct peer *peer);
void peer_return(struct peer *peer);
bool peer_has_hung_up(const struct peer *peer); /* for the thread that it is lent to */

#endif
