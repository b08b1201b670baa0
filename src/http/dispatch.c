#include "http/dispatch.h"

#include "base/clock.h"
#include "base/memory.h"
#include "http/budget.h"
#include "http/input.h"
#include "http/metrics.h"
#include "http/problem.h"
#include "http/reply.h"
#include "http/router.h"
#include "service/game/load.h"
#include "service/work/turns.h"

#include <assert.h>
#include <malloc.h>
#include <pthread.h>
#include <stdlib.h>

/* A waiting request whose game cannot be read carries on with the state that it has. */
static bool load_game(struct request *request) {
    struct game *game = &request->change.game;
    if (request->watcher.wake) game_load_cached(game, game->id, &(struct error){0});
    enum game_loading loading = request->route->game;
    if (game->number || loading == NO_GAME) return true;
    const char *id = request->path_values[0];
    if (loading == CACHED_GAME) return game_load_cached(game, id, &request->error);
    return game_load_latest(game, id, &request->error) &&
           (loading == ANY_GAME || game_require_readable(game, &request->token, &request->error));
}

static void handle(struct request *request) {
    request->stage = STAGE_REPLY;
    if (!load_game(request) || !request->handler(request)) problem_write(request);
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
    peer_return(request->peer);
}

/* Returns whether the pool now has the request. */
static bool start_handler(struct request *request) {
    if (!request->route->is_slow || request->handler != request->route->handler) {
        handle(request);
        return false;
    }
    request->job.run = handle_on_pool;
    if (pool_submit(&request->job, JOB_REQUEST, &request->error)) return true;
    problem_write(request);
    return false;
}

static void committed(struct change *change) {
    turns_follow(change);
    peer_return(OWNER_OF(change, struct request, change)->peer);
}

static void follow_commit(struct request *request) {
    enum outcome outcome = request->change.append.outcome;
    assert(outcome != OUTCOME_PENDING);
    request->stage = STAGE_HANDLE;
    if (outcome == OUTCOME_FAILED) problem_write(request);
    if (outcome != OUTCOME_OVERTAKEN) return;
    change_free(&request->change);
    request->handler = request->route->handler;
}

/* Takes the request as far as it can go. Returns whether its reply is ready; if not, its connection
 * is suspended. */
static bool advance(struct request *request) {
    for (;;) switch (request->stage) {
        case STAGE_REPLY: return true;
        case STAGE_HANDLE:
            if (!start_handler(request)) break;
            peer_lend(request->peer);
            return false;
        case STAGE_COMMIT:
            request->stage = STAGE_COMMITTED;
            change_commit(&request->change, committed, &request->error);
            peer_lend(request->peer);
            return false;
        case STAGE_COMMITTED: follow_commit(request); break;
        case STAGE_SLEEP:
            request->stage = STAGE_HANDLE;
            peer_suspend(request->peer);
            return false;
        }
}

/* Only a request that has stored nothing may be refused this late. Any other keeps its share of the
 * budget, as it keeps its states, until it ends. */
static void hold_reply(struct request *request) {
    if (!change_is_empty(&request->change)) return;
    input_free(request);
    if (!budget_hold(&request->held, request->reply.body.size, &request->error))
        problem_write(request);
}

static enum MHD_Result answer(struct request *request) {
    if (!request->peer->is_being_answered) {
        peer_begin_answer(request->peer);
        request->stage = STAGE_HANDLE;
        if (request->error.code) problem_write(request);
    }
    if (!advance(request)) return MHD_YES;
    hold_reply(request);
    enum MHD_Result result = reply_send(request);
    metrics_note_reply(request);
    return result;
}

enum MHD_Result dispatch_arrival(void *unused, struct MHD_Connection *connection, const char *path,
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

void dispatch_end(void *unused, struct MHD_Connection *connection, void **context,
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
