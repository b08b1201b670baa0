#include "http/handling.h"

#include "base/clock.h"
#include "base/memory.h"
#include "http/budget.h"
#include "http/input.h"
#include "http/problem.h"
#include "http/repeat.h"
#include "http/reply.h"
#include "http/router.h"
#include "http/settings.h"
#include "service/contests/contest.h"
#include "service/game/load.h"
#include "service/tables/challenge.h"
#include "service/work/chores.h"

#include <assert.h>
#include <limits.h>
#include <malloc.h>
#include <pthread.h>
#include <string.h>

enum {
    SLOW_REQUESTS_MAX = 64, /* waiting, for each client */
    QUEUE_SECONDS = 30,
    OVERDUE_SECONDS = 5,
};

/* A game that was frozen or damaged is no longer swept. If it has been mended, this wakes it. */
static void start_if_overdue(const struct game *game) {
    int64_t due_at = game_due_at(game);
    if (due_at && clock_now() - due_at > (int64_t)OVERDUE_SECONDS * SECOND) chores_start_game(game);
}

static bool refuse_unloaded(struct request *request) {
    if (request->error.code == ERROR_NOT_FOUND)
        challenge_explain_missing(request->path_values[0], &request->token, &request->error);
    return false;
}

static bool admit_guest(struct request *request, const struct game *game) {
    return !*game->fixture.contest || game_is_readable(game, &request->token) ||
           contest_admit_guest(game->fixture.contest, input_parameter(request, "invite"),
                               &request->token, &request->error);
}

static bool load_first(struct request *request) {
    struct game *game = &request->target.game;
    enum game_loading loading = request->route->game;
    const char *id = request->path_values[0];
    bool is_post = strcmp(request->method, "POST") == 0;
    if (loading == INVITED_GAME && is_post && !request_optional_json(request)) return false;
    request->is_loaded =
        (loading == CACHED_GAME ? game_load_cached : game_load_latest)(game, id, &request->error) &&
        admit_guest(request, game);
    if (!request->is_loaded) return refuse_unloaded(request);
    start_if_overdue(game);
    request_note_asking(request);
    return loading != READABLE_GAME ||
           game_require_readable(game, &request->token, &request->error);
}

/* A waiting request whose game cannot be read carries on with the state that it has, unless the
 * game is gone, or is a table that its token has been removed from. */
static bool load_again(struct request *request) {
    struct game *game = &request->target.game;
    if (game_load_cached(game, game->id, &request->error))
        return game_require_readable(game, &request->token, &request->error);
    return request->error.code != ERROR_NOT_FOUND || refuse_unloaded(request);
}

static bool admit(struct request *request) {
    const struct route *route = request->route;
    struct token *token = &request->token;
    if (!token_open(token, route->needs_account ? AS_STORED : AS_HEARD, &request->error))
        return false;
    if (server_settings.is_closed && route->audience != VISITORS_TOO && !token->is_operator &&
        !*token->account.player.id)
        return fail(&request->error, ERROR_MEMBERS_ONLY,
                    "This server is for its members. Send a player's token, or sign in with POST "
                    "/tokens. Its operator registers new players.");
    return route->audience != OPERATOR || token_require_operator(token, &request->error);
}

/* Signing in may revoke the very token that asked, whose repeat must still get the new one. */
static bool is_repeated_sign_in(struct request *request) {
    struct error refusal = request->error;
    if (refusal.code != ERROR_TOKEN_REVOKED || request->route->audience != VISITORS_TOO)
        return false;
    if (repeat_look_up(request) && request->handler != request->route->handler) return true;
    request->error = refusal;
    return false;
}

/* A reader is admitted each time that it is served, so that a revocation ends its stream. A write
 * that has been carried out is past refusing. A stream's handler does its own reading. */
static bool load(struct request *request) {
    const struct route *route = request->route;
    if ((request->handler == route->handler || request_only_reads(request)) && !admit(request))
        return is_repeated_sign_in(request);
    if (!repeat_look_up(request)) return false;
    if (request->watcher.wake)
        return request->reply.is_stream || request->topic.kind != TOPIC_GAME || load_again(request);
    return request->is_loaded || route->game == NO_GAME || load_first(request);
}

static bool is_slow(const struct request *request) {
    return request->route->is_slow && request->handler == request->route->handler;
}

static void refuse(struct request *request, bool is_overtaken) {
    if (request->reply.is_stream)
        request->stream.is_closing = true;
    else if (is_overtaken)
        request->stage = STAGE_START_OVER;
    else
        problem_write(request);
}

/* Only request_yield leaves a request in this stage after its handler has run. */
static bool has_yielded(const struct request *request) {
    return request->stage == STAGE_HANDLE;
}

/* Runs the handler. Returns the size of read that it must be run again with, if a read was refused
 * or it yielded; otherwise, or if this attempt is final, READ_NOTHING. */
static enum reading_size attempt(struct request *request, enum reading_size limit, bool is_final) {
    store_limit_reads(limit);
    request->stage = STAGE_REPLY;
    request->target.share = request->share;
    bool is_handled = (!is_slow(request) || store_may_read(READ_MUCH, &request->error)) &&
                      load(request) && (is_final || !store_refused_read()) &&
                      request->handler(request);
    bool is_overtaken = !is_handled && repeat_was_overtaken(request);
    enum reading_size needed = is_final ? READ_NOTHING : store_refused_read();
    if (has_yielded(request)) needed = READ_MUCH;
    assert(!needed || request->stage != STAGE_COMMIT);
    if (needed)
        text_free(&request->reply.body);
    else if (!is_handled)
        refuse(request, is_overtaken);
    else if (request->stage == STAGE_REPLY)
        reply_finish(request);
    json_decref(request->json);
    request->json = NULL;
    return needed;
}

/* Runs the handler a last time, with every read failing. Only the handler knows whether something
 * was stored, so it words the refusal. */
static void give_up(struct request *request) {
    attempt(request, READ_NOTHING, true);
}

/* Parsed, a body can swell seventy times. So large ones take turns, however many threads there are,
 * and each gives back what malloc would keep for its thread. */
static enum reading_size attempt_on_worker(struct request *request) {
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    bool has_large_body = request->held && is_slow(request);
    if (!has_large_body) return attempt(request, request->needed, false);
    pthread_mutex_lock(&turn);
    enum reading_size needed = attempt(request, request->needed, false);
    malloc_trim(0);
    pthread_mutex_unlock(&turn);
    return needed;
}

/* Returns whether the workers now have the request. */
static bool pass_to_workers(struct request *request, enum reading_size needed) {
    if (!needed) return false;
    request->needed = needed;
    request->queued_at = clock_steady_micros();
    int most = is_slow(request) && !has_yielded(request) ? SLOW_REQUESTS_MAX : INT_MAX;
    if (workers_submit(&request->job, needed == READ_LITTLE ? LANE_READ : LANE_REQUEST, most))
        return true;
    give_up(request);
    return false;
}

/* That may refuse it, which is too late for a request that has stored something: that keeps what it
 * holds until it ends. */
void handling_hold_reply(struct request *request) {
    if (!change_is_empty(&request->change) || !game_change_is_empty(&request->target)) return;
    input_free(request);
    if (!budget_hold(request, request->reply.body.size)) problem_write(request);
}

/* A reply is charged here too, or they could pile up while their network thread is busy. */
static void run_job(struct job *job) {
    struct request *request = OWNER_OF(job, struct request, job);
    int64_t seconds = (clock_steady_micros() - request->queued_at) / 1000000;
    bool is_abandoned = has_yielded(request) && peer_has_hung_up(request->peer);
    if (seconds >= QUEUE_SECONDS || is_abandoned || loops_are_out_of_time())
        give_up(request);
    else if (pass_to_workers(request, attempt_on_worker(request)))
        return;
    if (request->stage == STAGE_REPLY && !request->reply.is_stream) handling_hold_reply(request);
    peer_return(request->peer);
}

bool handling_run(struct request *request) {
    request->has_news = false;
    request->timer_has_rung = request->peer->timer_has_rung;
    request->job = (struct job){run_job, .share = request->share};
    if (!pass_to_workers(request, attempt(request, READ_NOTHING, false))) return true;
    peer_lend(request->peer);
    return false;
}
