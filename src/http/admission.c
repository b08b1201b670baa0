#include "http/admission.h"

#include "base/clock.h"
#include "base/memory.h"
#include "http/network/client.h"
#include "http/network/linger.h"
#include "http/problem.h"
#include "http/settings.h"

#include <stdlib.h>
#include <unistd.h>

enum { REFUSALS_A_MILLISECOND = 4 };

struct refusal {
    int socket;
    STAILQ_ENTRY(refusal) link;
};

static STAILQ_HEAD(, refusal) refusals = STAILQ_HEAD_INITIALIZER(refusals);
static int refusal_count;
static struct error over_quota; /* which is the same for them all */

/* Answers without libmicrohttpd, for which a connection too many would cost memory. */
static void turn_away(int socket, const struct error *error) {
    problem_send(socket, error);
    linger_before_closing(socket);
    close(socket);
}

static void refuse_later(int socket) {
    struct refusal *refusal = memory_new(sizeof *refusal);
    refusal->socket = socket;
    STAILQ_INSERT_TAIL(&refusals, refusal, link);
    refusal_count++;
}

static void refuse_first(void) {
    struct refusal *refusal = STAILQ_FIRST(&refusals);
    STAILQ_REMOVE_HEAD(&refusals, link);
    refusal_count--;
    turn_away(refusal->socket, &over_quota);
    free(refusal);
}

void admission_take(int socket, const struct sockaddr_storage *address) {
    int room = server_settings.connections - loops_connections();
    if (room <= 0) {
        struct error full;
        error_set(&full, ERROR_UNAVAILABLE,
                  "The server has too many connections. Try again shortly.");
        turn_away(socket, &full);
        return;
    }
    if (refusal_count >= room) refuse_first();
    struct quota *quota = NULL;
    if (quota_take(&quota, client_address(address, NULL), QUOTA_CONNECTION, &over_quota))
        loops_adopt(socket, address, quota);
    else
        refuse_later(socket);
}

int admission_tend(void) {
    static int64_t tended;
    int64_t now = clock_steady_micros() / 1000;
    for (int i = 0; now > tended && refusal_count && i < REFUSALS_A_MILLISECOND; i++)
        refuse_first();
    tended = now;
    return refusal_count ? 1 : SECOND;
}
