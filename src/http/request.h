/* One request, from its first byte to its reply.
 *
 * A handler never touches the connection. It writes a reply, or says what it must wait for and
 * returns; a handler then runs again when that has happened. False means a refusal, in `error`. */
#ifndef TAPETE_REQUEST_H
#define TAPETE_REQUEST_H

#include "http/network/loop.h"
#include "service/game/change.h"
#include "service/game/view.h"
#include "service/work/pool.h"
#include "service/work/watch.h"

#include <netinet/in.h>

enum { PARAMETERS_MAX = 6, PATH_VALUES_MAX = 2, PATH_VALUE_SIZE = 64 };

struct request;
typedef bool handler(struct request *request);

enum caching { CACHE_NEVER, CACHE_IF_UNCHANGED, CACHE_FOR_EVER };

struct reply {
    unsigned status;  /* 200 unless set */
    const char *type; /* JSON unless set */
    enum caching caching;
    struct text body;
    MHD_ContentReaderCallback stream; /* if it has no end in sight; it is given the request */
    int retry_after;                  /* in seconds, for a 429 or a 503 */
};

struct stream {
    size_t sent; /* of the reply's body */
    int holders; /* that the client has been told of */
    bool is_closing;
};

/* What the request does when its handler has returned. */
enum stage { STAGE_REPLY, STAGE_HANDLE, STAGE_COMMIT, STAGE_COMMITTED, STAGE_SLEEP };

struct request {
    struct peer *peer;
    struct in6_addr client;
    int64_t began; /* in microseconds, on the steady clock */
    const char *method, *path;
    const struct route *route;
    char path_values[PATH_VALUES_MAX][PATH_VALUE_SIZE];
    const char *parameters[PARAMETERS_MAX]; /* in the order of the route's names */
    const char *origin, *if_none_match;
    struct token token;
    struct text body;
    size_t received, held; /* bytes of the body so far, and of the budget */
    json_t *json;

    enum stage stage;
    handler *handler;
    struct change change; /* its game is the one in the path */
    struct watcher watcher;
    struct job job;
    int seq, seat; /* these three are the handler's own, from one run to the next */
    struct stream stream;

    struct error error;
    struct reply reply;
};

/* The body, parsed, until the handler returns. NULL with `error` set if it is not JSON. */
json_t *request_json(struct request *request);

/* The request's game as its token may see it. */
struct view request_view(struct request *request);

/* Commits the change and runs `then`. If the change is overtaken, the request starts over. */
bool request_commit(struct request *request, handler *then);

/* From now on the connection is woken when the topic changes, and once after so many seconds. */
void request_watch(struct request *request, const char *topic, int seconds);

/* Has this handler run again when the game may have changed, and returns true. After so many
 * seconds in all, or when the server is stopping, it returns false: answer now. */
bool request_wait(struct request *request, int seconds);
bool request_wait_for_cpus(struct request *request); /* the same, while a CPU is on turn */

#endif
