#include "http/request.h"

#include "base/clock.h"
#include "base/member.h"
#include "base/memory.h"
#include "http/input.h"
#include "http/metrics.h"
#include "http/reply.h"
#include "http/router.h"
#include "service/game/load.h"

#include <malloc.h>
#include <pthread.h>
#include <stdlib.h>

enum { CPU_WAIT_SECONDS = 10 };

json_t *request_json(struct request *request) {
    if (!request->body.size)
        error_set(&request->error, ERROR_MALFORMED_JSON,
                  "The body is empty, at line 1, column 0. Send a JSON object.");
    else if (!request->json)
        request->json = member_parse(request->body.data, request->body.size, &request->error);
    return request->json;
}

struct view request_view(struct request *request) {
    return (struct view){&request->change.game, &request->token, &request->reply.body};
}

bool request_commit(struct request *request, handler *then) {
    if (change_is_empty(&request->change)) return (request->handler = then)(request);
    request->handler = then;
    request->stage = STAGE_COMMIT;
    return true;
}

static void wake_watcher(struct watcher *watcher) {
    peer_wake(OWNER_OF(watcher, struct request, watcher)->peer);
}

void request_watch(struct request *request, int seconds) {
    watch_start(&request->watcher, request->change.game.id, wake_watcher);
    peer_set_timer(request->peer, seconds);
}

bool request_wait(struct request *request, int seconds) {
    if (request->peer->timer_has_rung || loops_are_draining()) return false;
    request->stage = STAGE_SLEEP;
    if (request->watcher.wake) return true;
    request_watch(request, seconds);
    request->stage = STAGE_HANDLE; /* the game may have changed before the watch began */
    return true;
}

bool request_wait_for_cpus(struct request *request) {
    return game_awaits_cpu(&request->change.game) && request_wait(request, CPU_WAIT_SECONDS);
}

/* A waiting request whose game cannot be read carries on with the state that it has. */
static bool load_game(struct request *request) {
    struct game *game = &request->change.game;
    if (request->watcher.wake) game_load_cached(game, game->id, &(struct error){0});
    if (game->number || !route_names_game(request->route)) return true;
    const char *id = request->path_values[0];
    return request->route->takes_invite
               ? game_load_latest(game, id, &request->error)
               : game_load_for_token(game, id, &request->token, &request->error);
}

/* A shared store is asked about a game before each request. Where the commit will check the game
 * anyway, that can be saved, at the price of planning a refusal twice. */
static bool take_shortcut(struct request *request) {
    const struct route *route = request->route;
    if (!route->shortcut || request->handler != route->handler || !store_is_shared()) return false;
    if (game_load_cached(&request->change.game, request->path_values[0], &request->error) &&
        route->shortcut(request))
        return true;
    change_free(&request->change);
    return false;
}

static void handle(struct request *request) {
    request->stage = STAGE_REPLY;
    if (!take_shortcut(request) && !(load_game(request) && request->handler(request)))
        reply_problem(request);
    json_decref(request->json);
    request->json = NULL;
}

/* Parsed, a body can swell seventy times. So large ones take turns, however many threads there are,
 * and each gives back what malloc would keep for its thread. */
static void handle_large(struct request *request) {
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&turn);
    handle(request);
    malloc_trim(0);
    pthread_mutex_unlock(&turn);
}

static void handle_on_pool(struct job *job) {
    struct request *request = OWNER_OF(job, struct request, job);
    (request->held ? handle_large : handle)(request);
    peer_wake(request->peer);
}

/* Returns whether the request now sleeps. */
static bool start_handler(struct request *request) {
    if (!request->route->is_slow || request->handler != request->route->handler) {
        handle(request);
        return false;
    }
    request->job.run = handle_on_pool;
    if (pool_submit(&request->job, JOB_REQUEST, &request->error)) return true;
    reply_problem(request);
    return false;
}

static void wake_committer(struct change *change) {
    peer_wake(OWNER_OF(change, struct request, change)->peer);
}

static void follow_commit(struct request *request) {
    request->stage = STAGE_HANDLE;
    if (request->change.append.outcome == OUTCOME_FAILED) reply_problem(request);
    if (request->change.append.outcome != OUTCOME_OVERTAKEN) return;
    change_free(&request->change);
    request->handler = request->route->handler;
}

/* Takes the request as far as it can go. Returns whether its reply is ready. */
static bool advance(struct request *request) {
    for (;;) switch (request->stage) {
        case STAGE_REPLY: return true;
        case STAGE_HANDLE:
            if (start_handler(request)) return false;
            break;
        case STAGE_COMMIT:
            request->stage = STAGE_COMMITTED;
            change_commit(&request->change, wake_committer, &request->error);
            return false;
        case STAGE_COMMITTED: follow_commit(request); break;
        case STAGE_SLEEP: request->stage = STAGE_HANDLE; return false;
        }
}

static enum MHD_Result answer(struct request *request) {
    if (!request->peer->is_being_answered) {
        peer_begin_answer(request->peer);
        request->stage = STAGE_HANDLE;
        if (request->error.code) reply_problem(request);
    }
    if (advance(request)) return reply_send(request);
    peer_suspend(request->peer);
    return MHD_YES;
}

enum MHD_Result request_arrives(void *unused, struct MHD_Connection *connection, const char *path,
                                const char *method, const char *version, const char *upload,
                                size_t *upload_size, void **context) {
    (void)unused, (void)version;
    struct request *request = *context;
    if (!request) {
        *context = request = memory_new(sizeof *request);
        request->peer = peer_begin_request(connection);
        request->began = clock_steady_micros();
        request->method = method;
        request->path = path;
        /* A reply at this point closes the connection, so most refusals wait for the body. */
        return input_read_head(request) ? MHD_YES : answer(request);
    }
    if (!*upload_size) return answer(request);
    bool goes_on = input_add_body(request, upload, *upload_size);
    *upload_size = 0;
    return goes_on ? MHD_YES : MHD_NO;
}

void request_ends(void *unused, struct MHD_Connection *connection, void **context,
                  enum MHD_RequestTerminationCode why) {
    (void)unused, (void)connection, (void)why;
    struct request *request = *context;
    if (!request) return;
    metrics_note_end(request);
    watch_stop(&request->watcher);
    peer_end_request(request->peer);
    change_free(&request->change);
    input_free(request);
    text_free(&request->reply.body);
    free(request);
    *context = NULL;
}
