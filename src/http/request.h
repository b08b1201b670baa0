/* One request, from its first byte to its reply.
 *
 * A handler never touches the connection. It writes a reply, or says what it must wait for and
 * returns; a handler then runs again when that has happened. False means a refusal, in `error`.
 * Any read of the store may fail so that it can be run again on another thread (see handling.h), so
 * a handler does its reading before it plans a change or notes its progress. */
#ifndef TAPETE_REQUEST_H
#define TAPETE_REQUEST_H

#include "http/network/loop.h"
#include "http/network/quota.h"
#include "service/game/change.h"
#include "service/game/view.h"
#include "service/identity/receipt.h"
#include "service/work/queue.h"
#include "service/work/watch.h"
#include "service/work/workers.h"
#include "store/limit.h"

#include <netinet/in.h>
#include <stdatomic.h>

enum { PARAMETERS_MAX = 11, PATH_VALUES_MAX = 3, PATH_VALUE_SIZE = 64 };
enum { ETAG_SIZE = 2 * sizeof(uint64_t) + 3 };

struct request;
typedef bool handler(struct request *request);

/* Nothing is cached for long: even a past state's reply changes with a name or a restore. */
enum caching { CACHE_NEVER, CACHE_IF_UNCHANGED, CACHE_BRIEFLY };

/* A body that is the same for as long as the server runs, and that replies borrow. */
struct fixed_body {
    const char *bytes;
    size_t size;
    char etag[ETAG_SIZE];
    bool is_gzip;
    /* Points to NULL until a client first asks for gzip, and then to the smaller of its forms. */
    const struct fixed_body *_Atomic *smaller;
};

struct reply {
    unsigned status;  /* 200 unless set */
    const char *type; /* JSON unless set */
    enum caching caching;
    struct text body;
    const struct fixed_body *fixed; /* in place of that, if it is set */
    bool is_stream;                 /* see stream.h */
    char etag[ETAG_SIZE];
    const char *collection; /* with the id, where a 201 has put what it made */
    char id[ID_SIZE];
};

struct stream {
    size_t sent;        /* of the reply's body */
    bool awaits_worker; /* which is writing more, or has and the stream is yet to see it */
    bool is_closing;
    bool is_download, is_whole; /* its handler sets the second when it has written everything */
};

/* What the request does when its handler has returned. */
enum stage {
    STAGE_REPLY,
    STAGE_HANDLE,
    STAGE_COMMIT,
    STAGE_COMMITTED,
    STAGE_START_OVER,
    STAGE_SLEEP,
    STAGE_QUEUE
};

struct request {
    struct peer *peer;
    struct in6_addr client;
    uint64_t payer; /* see service/work/allowance.h */
    int share;
    struct quota *quotas[QUOTA_KINDS]; /* that it counts against: as a connection, behind a proxy */
    int64_t began;                     /* in microseconds, on the steady clock */
    const char *method, *path;
    const struct route *route;
    char path_values[PATH_VALUES_MAX][PATH_VALUE_SIZE];
    const char *parameters[PARAMETERS_MAX]; /* in the order of the route's names */
    const char *origin, *if_none_match, *accept_encoding, *last_event_id;
    const char *languages;       /* its Accept-Language, or NULL */
    const char *idempotency_key; /* the header, as it came */
    struct receipt *receipt;     /* if it has that, and its route takes one; see repeat.h */
    struct token token;
    struct text body;
    size_t received, held; /* bytes of the body so far, and of the budget */
    json_t *json;

    enum stage stage;
    handler *handler;
    struct game_change target; /* the game in the path, or the one that it makes or finds */
    struct change change;      /* whose one game is the target, if that has changed */
    const char *deed; /* for the log of the operator's changes, where the path does not tell */
    bool is_loaded;
    bool is_counted; /* as a creation, which pays for its commit */
    struct {
        int64_t version; /* see may_start_over */
        int repeats;
    } overtaken;

    /* The route's own, from one run of a handler to the next. */
    int number;  /* for a route that needs no more, so that a move allocates nothing */
    void *state; /* see request_keep */
    void (*release)(void *state);
    void (*note_news)(void *state, const struct topic *news); /* if set; see `waking` in watch.h */

    struct ticket ticket;
    struct topic topic;                      /* that it follows or waits for */
    struct watcher watcher, account_watcher; /* the second, in case its token is revoked */
    struct presence *presence;
    int wait_seconds;
    atomic_bool has_news; /* its topic has changed since the handler was started */
    bool timer_has_rung;  /* the peer's, as it was then */

    struct job job;
    enum reading_size needed;
    int64_t queued_at;

    struct error error;
    struct reply reply;
    struct stream stream;
};

/* The body, parsed, until the handler returns. NULL with `error` set if it is not JSON. */
json_t *request_json(struct request *request);

/* Parses the body into `json`, unless it is empty. */
bool request_optional_json(struct request *request);

/* The request's game as its token may see it. */
struct view request_view(struct request *request);

/* As its reply, with the members of `more`, which it takes, unless that is NULL. */
bool request_show_game(struct request *request, json_t *more);

/* Makes this the reply, and takes the reference. False if it is NULL, as after a failure. */
bool request_show_json(struct request *request, json_t *json);

/* Makes the reply a 201 for /COLLECTION/ID. The collection must be a constant, or NULL for
 * something that has no address. */
void request_created(struct request *request, const char *collection, const char *id);

/* Before a commit, says what the route's `repeat` will find in the receipt's `made`. */
void request_note_made(struct request *request, const char *made);

/* Gives the request its route's state, which is released when the request ends. Returns it. */
void *request_keep(struct request *request, void *state, void (*release)(void *state));

/* Counts it against its client's quota until it ends, or refuses. */
bool request_count_as(struct request *request, enum quota_kind kind);

/* Commits the change, with any receipt, and runs `then`. If the change is overtaken, the request
 * starts over. */
bool request_commit(struct request *request, handler *then);
handler request_answer_as_written, request_answer_nothing;

bool request_only_reads(const struct request *request);
void request_note_asking(const struct request *request); /* about its game, for who is online */

/* Has this handler run again when the game may have changed, and returns true. After so many
 * seconds in all, or when the client has hung up or the server is stopping, it returns false:
 * answer now. A GET that waits counts as a stream, and may be refused instead. */
bool request_wait(struct request *request, int seconds);
bool request_wait_for_cpus(struct request *request); /* the same, while the server is on turn */
bool request_wait_for(struct request *request, struct topic topic, int seconds); /* or for that */

/* Has this handler run again when no earlier request is at work on this key, and returns true. From
 * then until the reply it returns false: go on. */
bool request_wait_in_queue(struct request *request, const char *key);

/* Has this slow handler run again when other clients' waiting work has had a turn; always true. */
bool request_yield(struct request *request);

void request_wake(struct request *request); /* for any thread, as if its topic had news */

/* These are for the peer's own loop, and not for handlers. After the first, the connection is woken
 * when its topic has news, and once after so many seconds. The last suspends it, unless it was
 * woken while a worker had it. */
void request_watch(struct request *request, int seconds);
void request_stop_watching(struct request *request);
bool request_sleep(struct request *request);

#endif
