#include "http/request.h"

#include "base/member.h"
#include "base/memory.h"
#include "service/tables/presence.h"
#include "service/tables/summary.h"
#include "service/work/chores.h"

#include <assert.h>
#include <string.h>

enum { CPU_WAIT_SECONDS = 10 };

json_t *request_json(struct request *request) {
    if (!request->body.size)
        error_set(&request->error, ERROR_MALFORMED_JSON,
                  "The body is empty, at line 1, column 0. Send a JSON object.");
    else if (!request->json)
        request->json = member_parse(request->body.data, request->body.size, &request->error);
    return request->json;
}

bool request_optional_json(struct request *request) {
    return !request->body.size || request_json(request);
}

bool request_only_reads(const struct request *request) {
    return strcmp(request->method, "GET") == 0 || strcmp(request->method, "HEAD") == 0;
}

struct view request_view(struct request *request) {
    const struct game_change *target = &request->target;
    return (struct view){
        &target->game,
        &request->token,
        target->made,
        target->made_count,
        target->row.size ? target->row.data : NULL,
        .freshness = request_only_reads(request) && !request->watcher.wake ? AS_STORED : AS_HEARD};
}

bool request_show_game(struct request *request, json_t *more) {
    return summary_write_with(request_view(request), more, request->target.metadata.data,
                              &(struct json_writer){.out = &request->reply.body}, &request->error);
}

bool request_show_json(struct request *request, json_t *json) {
    if (!json) return false;
    text_free(&request->reply.body);
    text_add_precise_json(&request->reply.body, json);
    return true;
}

void request_created(struct request *request, const char *collection, const char *id) {
    request->reply.status = MHD_HTTP_CREATED;
    request->reply.collection = collection;
    COPY_STRING(request->reply.id, id);
}

void request_note_made(struct request *request, const char *made) {
    if (request->receipt) COPY_STRING(request->receipt->made, made);
}

void *request_keep(struct request *request, void *state, void (*release)(void *state)) {
    assert(!request->state);
    request->release = release;
    return request->state = state;
}

bool request_count_as(struct request *request, enum quota_kind kind) {
    return request->quotas[kind] ||
           quota_take(&request->quotas[kind], request->client, kind, &request->error);
}

void request_note_asking(const struct request *request) {
    const struct game *game = &request->target.game;
    if (game_seats_of(game, &request->token) && presence_matters(game, &request->token))
        presence_note_asking(request->token.account.id, game->id);
}

/* A seat or an entry must not slip in behind a ban or an erasure, which looks for them only once.
 */
static void guard_account(struct request *request) {
    const struct token *token = &request->token;
    bool may_gain = request->target.has_new_seating || *request->change.contest.id;
    if (may_gain && !token->is_new && !token->is_operator)
        append_unless_barred(&request->change.append, token->account.id);
}

/* Even a request that changes nothing leaves one: a pairing that finds its token seated must not
 * open a table when it is repeated after that game has begun. */
static void add_receipt(struct request *request) {
    request->receipt->has_created =
        request->target.is_new || request->reply.status == MHD_HTTP_CREATED;
    receipt_append(&request->change.append, request->receipt);
}

bool request_commit(struct request *request, handler *then) {
    guard_account(request);
    if (request->receipt) add_receipt(request);
    if (request->target.has_new_seating) request_note_asking(request);
    if (!game_change_is_empty(&request->target)) request->change.games = &request->target;
    request->handler = then;
    if (change_is_empty(&request->change)) return then(request);
    request->stage = STAGE_COMMIT;
    return true;
}

bool request_answer_as_written(struct request *request) {
    (void)request;
    return true;
}

bool request_answer_nothing(struct request *request) {
    request->reply.status = MHD_HTTP_NO_CONTENT;
    return true;
}

bool request_wait_for(struct request *request, struct topic topic, int seconds) {
    if (request->timer_has_rung || loops_are_draining()) return false;
    request->stage = STAGE_SLEEP;
    request->topic = topic;
    request->wait_seconds = seconds;
    return true;
}

bool request_wait(struct request *request, int seconds) {
    return request_wait_for(request, topic_of_game(request->target.game.id), seconds);
}

bool request_wait_for_cpus(struct request *request) {
    const struct game *game = &request->target.game;
    return game_awaits_server(game) && !chores_are_held(game) &&
           request_wait(request, CPU_WAIT_SECONDS);
}

bool request_wait_in_queue(struct request *request, const char *key) {
    if (request->ticket.queue) return false;
    queue_choose(&request->ticket, key);
    request->stage = STAGE_QUEUE;
    return true;
}

bool request_yield(struct request *request) {
    request->stage = STAGE_HANDLE;
    return true;
}

void request_wake(struct request *request) {
    request->has_news = true;
    peer_wake(request->peer);
}

static void wake_watcher(struct watcher *watcher, const struct topic *news) {
    struct request *request = OWNER_OF(watcher, struct request, watcher);
    if (request->note_news) request->note_news(request->state, news);
    request_wake(request);
}

static void wake_account_watcher(struct watcher *watcher, const struct topic *news) {
    if (news->kind == TOPIC_ACCOUNT)
        request_wake(OWNER_OF(watcher, struct request, account_watcher));
}

static void follow_as_reader(struct request *request) {
    const char *account = request->token.account.id;
    watch_start(&request->account_watcher, topic_of_account(account), wake_account_watcher);
    enum topic_kind kind = request->topic.kind;
    if (kind == TOPIC_FEED ||
        (kind == TOPIC_GAME && presence_matters(&request->target.game, &request->token)))
        request->presence = presence_follow(account, request->topic.game);
}

void request_watch(struct request *request, int seconds) {
    watch_start(&request->watcher, request->topic, wake_watcher);
    if (*request->token.text && request_only_reads(request)) follow_as_reader(request);
    peer_set_timer(request->peer, seconds);
    peer_watch_for_hang_up(request->peer);
    request->has_news = true; /* the game may have changed before the watch began */
}

void request_stop_watching(struct request *request) {
    watch_stop(&request->watcher);
    watch_stop(&request->account_watcher);
    presence_unfollow(request->presence);
}

bool request_sleep(struct request *request) {
    if (request->has_news || request->peer->timer_has_rung) return false;
    peer_suspend(request->peer);
    return true;
}
