/* One libmicrohttpd daemon, driven from outside by a loop, and only by that loop's thread.
 *
 * To resume any connection, the library walks all that the daemon has suspended. So a loop spreads
 * its connections over small daemons, and thousands of idle streams do not slow each move. */
#ifndef TAPETE_DAEMON_H
#define TAPETE_DAEMON_H

#include "http/network/peer.h"

enum { DAEMON_PEERS_MAX = 512 };

/* A connection's memory holds a request's head, a copy of its cookies, and its reply's head. */
enum { HEAD_BYTES_MAX = 16 * 1024, CONNECTION_BYTES = 40 * 1024 };

struct daemon_callbacks {
    MHD_AccessHandlerCallback request_arrives;
    MHD_RequestCompletedCallback request_ends;
    void (*peer_closed)(struct peer *peer);
};

struct daemon {
    const struct daemon_callbacks *callbacks;
    struct MHD_Daemon *library;
    int descriptor; /* readable when any of its sockets is ready */
    int peers;
    bool is_due; /* it has work that the descriptor does not show */
    struct peer *arriving;
};

/* NULL when there are no descriptors left. */
struct daemon *daemon_start(const struct daemon_callbacks *callbacks);
void daemon_stop(struct daemon *daemon);

/* Takes over the peer's socket. `peer_closed` is called when that has been closed. */
void daemon_adopt(struct daemon *daemon, struct peer *peer);

bool daemon_is_due(const struct daemon *daemon);
void daemon_run(struct daemon *daemon);

#endif
