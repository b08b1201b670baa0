#include "http/request.h"

#include "base/member.h"
#include "base/memory.h"
#include "service/tables/summary.h"
#include "service/work/chores.h"

#include <assert.h>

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

struct view request_view(struct request *request) {
    const struct game_change *target = &request->target;
    return (struct view){&target->game, &request->token, target->made, target->made_count,
                         target->row.size ? target->row.data : NULL};
}

bool request_show_game(struct request *request, bool with_token) {
    summary_write(request_view(request), with_token,
                  &(struct json_writer){.out = &request->reply.body});
    return true;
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

void *request_keep(struct request *request, void *state, void (*release)(void *state)) {
    assert(!request->state);
    request->release = release;
    return request->state = state;
}

bool request_count_as(struct request *request, enum quota_kind kind) {
    return request->quotas[kind] ||
           quota_take(&request->quotas[kind], request->client, kind, &request->error);
}

bool request_commit(struct request *request, handler *then) {
    if (!game_change_is_empty(&request->target)) request->change.games = &request->target;
    request->handler = then;
    if (change_is_empty(&request->change)) return then(request);
    request->stage = STAGE_COMMIT;
    return true;
}

bool request_wait(struct request *request, int seconds) {
    if (request->timer_has_rung || loops_are_draining()) return false;
    request->stage = STAGE_SLEEP;
    request->wait_seconds = seconds;
    return true;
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

static void wake_watcher(struct watcher *watcher, const struct topic *news) {
    struct request *request = OWNER_OF(watcher, struct request, watcher);
    if (request->note_news) request->note_news(request->state, news);
    request->has_news = true;
    peer_wake(request->peer);
}

void request_watch(struct request *request, struct topic topic, int seconds) {
    watch_start(&request->watcher, topic, wake_watcher);
    peer_set_timer(request->peer, seconds);
    peer_watch_for_hang_up(request->peer);
    request->has_news = true; /* the game may have changed before the watch began */
}

bool request_sleep(struct request *request) {
    if (request->has_news || request->peer->timer_has_rung) return false;
    peer_suspend(request->peer);
    return true;
}
