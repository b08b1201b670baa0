/* One connection. loop.h has what can be done with it. */
#ifndef TAPETE_PEER_H
#define TAPETE_PEER_H

#include <microhttpd.h>
#include <stdbool.h>
#include <sys/queue.h>

/* How long a client has to send a request's head, again for its body, and again to take the reply.
 * The library's own timeout counts only silence, which a byte now and then would defeat. */
enum { PATIENCE_SECONDS = 30 };

struct peer {
    struct loop *loop;
    struct daemon *daemon;
    struct MHD_Connection *connection;
    int socket;
    struct sockaddr_storage address;
    struct quota *quota;    /* that it counts against, if any */
    bool is_being_answered; /* if not, its timer closes the connection */
    bool is_suspended, has_timer, timer_has_rung;
    bool is_watched_for_hang_up;
    bool is_lent;               /* another thread is using its request */
    bool has_mail, is_returned; /* under the lock of its loop's mail */
    LIST_ENTRY(peer) timer_link;
    TAILQ_ENTRY(peer) mail_link;
};

#endif
