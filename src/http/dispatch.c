#include "http/dispatch.h"

#include "base/clock.h"
#include "base/memory.h"
#include "http/framing.h"
#include "http/handling.h"
#include "http/input.h"
#include "http/metrics.h"
#include "http/problem.h"
#include "http/reply.h"
#include "http/router.h"
#include "http/stream.h"
#include "service/work/allowance.h"
#include "service/work/chores.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { REPEATS_MAX = 20 };

static void committed(struct change *change) {
    struct request *request = OWNER_OF(change, struct request, change);
    if (change->append.outcome != OUTCOME_OVERTAKEN && request->token.is_operator)
        metrics_log_operator(request);
    if (change->append.outcome == OUTCOME_STORED && !request->is_counted)
        allowance_charge(request->payer, change->append.bytes);
    chores_follow(change);
    peer_return(request->peer);
}

/* The loser of a race finds a later version of its game, contest or account. If it keeps losing
 * with a plan for the same version, there is no rival: the stored rows disagree, and it would lose
 * for ever. */
static bool may_start_over(struct request *request) {
    const struct game *game = &request->target.game;
    int64_t version = request->target.is_new ? 0 : game->number + game->version;
    version += request->change.contest.version + request->change.account.version;
    if (version != request->overtaken.version) request->overtaken.repeats = 0;
    request->overtaken.version = version;
    return request->overtaken.repeats++ < REPEATS_MAX ||
           fail(&request->error, ERROR_DAMAGED,
                "This %s's rows do not agree, so nothing was stored. Run `tapete verify`.",
                *request->change.contest.id   ? "contest"
                : *request->change.account.id ? "account"
                                              : "game");
}

static void forget_plan(struct request *request) {
    if (request->change.games == &request->target) request->change.games = NULL;
    change_free(&request->change);
    game_change_free(&request->target);
}

static void follow_commit(struct request *request) {
    enum outcome outcome = request->change.append.outcome;
    assert(outcome != OUTCOME_PENDING);
    if (outcome == OUTCOME_STORED)
        request->stage = STAGE_HANDLE;
    else if (outcome == OUTCOME_OVERTAKEN && may_start_over(request))
        request->stage = STAGE_START_OVER;
    else
        problem_write(request);
}

static void start_over(struct request *request) {
    forget_plan(request);
    request->stage = STAGE_HANDLE;
    request->is_loaded = false;
    request->reply.status = 0;
    text_free(&request->reply.body);
    request->handler = request->route->handler;
}

static void call_ticket(struct ticket *ticket) {
    peer_return(OWNER_OF(ticket, struct request, ticket)->peer);
}

/* A write that waits has been carried out, so it is too late to refuse it. */
static bool may_sleep(struct request *request) {
    return !request_only_reads(request) || request_count_as(request, QUOTA_STREAM);
}

/* Takes the request as far as it can go. Returns whether its reply is ready; if not, its connection
 * is suspended. */
static bool advance(struct request *request) {
    for (;;) switch (request->stage) {
        case STAGE_REPLY: queue_leave(&request->ticket); return true;
        case STAGE_HANDLE:
            if (!handling_run(request)) return false;
            break;
        case STAGE_COMMIT:
            request->stage = STAGE_COMMITTED;
            change_commit(&request->change, committed, &request->error);
            peer_lend(request->peer);
            return false;
        case STAGE_COMMITTED: follow_commit(request); break;
        case STAGE_START_OVER: start_over(request); break;
        case STAGE_QUEUE:
            request->stage = STAGE_HANDLE;
            if (queue_join(&request->ticket, call_ticket)) break;
            peer_lend(request->peer);
            return false;
        case STAGE_SLEEP:
            if (!may_sleep(request)) {
                problem_write(request);
                break;
            }
            request->stage = STAGE_HANDLE;
            if (!request->watcher.wake) request_watch(request, request->wait_seconds);
            if (request_sleep(request)) return false;
        }
}

/* Writes the refusal straight to the socket, since the library may have no memory left for it. */
static enum MHD_Result hang_up(struct request *request) {
    problem_send(request->peer->socket, &request->error);
    return MHD_NO;
}

static enum MHD_Result answer(struct request *request) {
    if (!request->peer->is_being_answered) {
        if (!framing_check_end(request->peer->connection, &request->error)) return hang_up(request);
        peer_begin_answer(request->peer);
        request->stage = STAGE_HANDLE;
        if (request->error.code) problem_write(request);
    }
    if (!advance(request)) return MHD_YES;
    handling_hold_reply(request);
    enum MHD_Result result =
        reply_send(request, request->reply.is_stream ? stream_open(request) : NULL);
    metrics_note_reply(request);
    return result;
}

enum MHD_Result dispatch_arrival(void *unused, struct MHD_Connection *connection, const char *path,
                                 const char *method, const char *version, const char *upload,
                                 size_t *upload_size, void **context) {
    (void)unused;
    struct request *request = *context;
    if (!request) {
        *context = request = memory_new(sizeof *request);
        request->peer = peer_begin_request(connection);
        request->began = clock_steady_micros();
        request->method = method;
        request->path = framing_path_of(path);
        if (!framing_check_head(connection, path, version, &request->error))
            return hang_up(request);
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
    request_stop_watching(request);
    if (request->state) request->release(request->state);
    queue_leave(&request->ticket);
    for (enum quota_kind kind = 0; kind < QUOTA_KINDS; kind++)
        quota_give_back(request->quotas[kind], kind);
    peer_end_request(request->peer);
    forget_plan(request);
    input_free(request);
    text_free(&request->reply.body);
    free(request->receipt);
    free(request);
    *context = NULL;
}
