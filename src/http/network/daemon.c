#include "http/network/daemon.h"

#include "base/memory.h"
#include "http/network/linger.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void notify(void *context, struct MHD_Connection *connection, void **peer,
                   enum MHD_ConnectionNotificationCode code) {
    struct daemon *daemon = context;
    if (code == MHD_CONNECTION_NOTIFY_CLOSED) {
        daemon->peers--;
        linger_before_closing(((struct peer *)*peer)->socket);
        daemon->callbacks->peer_closed(*peer);
        return;
    }
    daemon->peers++;
    daemon->arriving->connection = connection;
    *peer = daemon->arriving;
    daemon->arriving = NULL;
}

void daemon_adopt(struct daemon *daemon, struct peer *peer) {
    peer->daemon = daemon;
    daemon->arriving = peer;
    daemon->is_due = true;
    MHD_add_connection(daemon->library, peer->socket, (struct sockaddr *)&peer->address,
                       sizeof peer->address);
    /* From version 1.0 the library only queues a connection, and takes it on its next run. */
    if (daemon->arriving) MHD_run(daemon->library);
    /* If it is still arriving, the library has refused it and closed the socket. */
    if (daemon->arriving) daemon->callbacks->peer_closed(peer);
}

/* The library does not say whether this is a path or part of a query, so decoding waits. */
static size_t leave_escaped(void *context, struct MHD_Connection *connection, char *text) {
    (void)context, (void)connection;
    return strlen(text);
}

struct daemon *daemon_start(const struct daemon_callbacks *callbacks) {
    struct daemon *daemon = memory_new(sizeof *daemon);
    daemon->callbacks = callbacks;
    /* From version 1.0 the library hides that a header was folded, so it must refuse those itself.
     * Before that, strictness would only replace our refusals with its own. */
    int is_strict = MHD_get_version()[0] != '0';
    /* clang-format off */
    daemon->library = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
        callbacks->request_arrives, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, callbacks->request_ends, NULL,
        MHD_OPTION_NOTIFY_CONNECTION, notify, daemon,
        MHD_OPTION_UNESCAPE_CALLBACK, leave_escaped, NULL,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)PATIENCE_SECONDS,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
        MHD_OPTION_STRICT_FOR_CLIENT, is_strict,
        MHD_OPTION_END);
    /* clang-format on */
    if (!daemon->library) {
        free(daemon);
        return NULL;
    }
    daemon->descriptor = MHD_get_daemon_info(daemon->library, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    return daemon;
}

void daemon_stop(struct daemon *daemon) {
    MHD_stop_daemon(daemon->library);
    free(daemon);
}

bool daemon_is_due(const struct daemon *daemon) {
    MHD_UNSIGNED_LONG_LONG milliseconds;
    return daemon->is_due ||
           (MHD_get_timeout(daemon->library, &milliseconds) == MHD_YES && !milliseconds);
}

void daemon_run(struct daemon *daemon) {
    daemon->is_due = false;
    MHD_run(daemon->library);
}
