#include "http/problem.h"

#include "base/catalogue.h"
#include "http/cors.h"
#include "http/reply.h"

#include <stdio.h>

static const struct problem {
    unsigned status;
    const char *title, *code;
} problems[] = {
    [ERROR_MALFORMED_JSON] = {400, "Bad Request", "malformed-json"},
    [ERROR_INVALID_REQUEST] = {400, "Bad Request", "invalid-request"},
    [ERROR_TOKEN_REQUIRED] = {401, "Unauthorized", "token-required"},
    [ERROR_TOKEN_REVOKED] = {401, "Unauthorized", "token-revoked"},
    [ERROR_MEMBERS_ONLY] = {401, "Unauthorized", "members-only"},
    [ERROR_WRONG_KEY] = {403, "Forbidden", "wrong-key"},
    [ERROR_OPERATOR_ONLY] = {403, "Forbidden", "operator-only"},
    [ERROR_BANNED] = {403, "Forbidden", "banned"},
    [ERROR_BLOCKED] = {403, "Forbidden", "blocked"},
    [ERROR_WRONG_TOKEN] = {403, "Forbidden", "wrong-token"},
    [ERROR_WRONG_INVITE] = {403, "Forbidden", "wrong-invite"},
    [ERROR_NOT_YOUR_TURN] = {403, "Forbidden", "not-your-turn"},
    [ERROR_PLAYER_REQUIRED] = {403, "Forbidden", "player-required"},
    [ERROR_NO_SHOWS] = {403, "Forbidden", "no-shows"},
    [ERROR_WRONG_ORIGIN] = {403, "Forbidden", "wrong-origin"},
    [ERROR_NOT_FOUND] = {404, "Not Found", "not-found"},
    [ERROR_METHOD_NOT_ALLOWED] = {405, "Method Not Allowed", "method-not-allowed"},
    [ERROR_STALE_STATE] = {409, "Conflict", "stale-state"},
    [ERROR_GAME_OVER] = {409, "Conflict", "game-over"},
    [ERROR_GAME_IN_PROGRESS] = {409, "Conflict", "game-in-progress"},
    [ERROR_NO_OPEN_SEAT] = {409, "Conflict", "no-open-seat"},
    [ERROR_WAITING_FOR_PLAYERS] = {409, "Conflict", "waiting-for-players"},
    [ERROR_NAME_TAKEN] = {409, "Conflict", "name-taken"},
    [ERROR_ALREADY_REGISTERED] = {409, "Conflict", "already-registered"},
    [ERROR_LAST_TOKEN] = {409, "Conflict", "last-token"},
    [ERROR_LIMIT_REACHED] = {409, "Conflict", "limit-reached"},
    [ERROR_ENTRIES_CLOSED] = {409, "Conflict", "entries-closed"},
    [ERROR_CONTEST_FULL] = {409, "Conflict", "contest-full"},
    [ERROR_CANNOT_START] = {409, "Conflict", "cannot-start"},
    [ERROR_ROUND_BEGUN] = {409, "Conflict", "round-begun"},
    [ERROR_TOO_LARGE] = {413, "Content Too Large", "too-large"},
    [ERROR_ILLEGAL_ACTION] = {422, "Unprocessable Content", "illegal-action"},
    [ERROR_KEY_REUSED] = {422, "Unprocessable Content", "key-reused"},
    [ERROR_TOO_MANY_REQUESTS] = {429, "Too Many Requests", "too-many-requests"},
    [ERROR_TARGET_TOO_LONG] = {414, "URI Too Long", "too-large"},
    [ERROR_HEAD_TOO_LARGE] = {431, "Request Header Fields Too Large", "too-large"},
    [ERROR_NOT_IMPLEMENTED] = {501, "Not Implemented", "not-implemented"},
    [ERROR_UNAVAILABLE] = {503, "Service Unavailable", "unavailable"},
    [ERROR_DAMAGED] = {503, "Service Unavailable", "unavailable"},
};

static json_t *problem_json(const struct error *error, const char *languages) {
    const struct problem *problem = &problems[error->code];
    struct text detail = {0};
    catalogue_add_detail(&detail, catalogue_for(languages), error);
    json_t *json = json_pack("{s:s, s:i, s:s, s:s, s:s, s:s*, s:s*}", "type", "about:blank",
                             "status", problem->status, "title", problem->title, "code",
                             problem->code, "detail", detail.data, "pointer",
                             *error->pointer ? error->pointer : NULL, "rule", error->rule);
    text_free(&detail);
    return json;
}

void problem_write(struct request *request) {
    const struct error *error = &request->error;
    struct reply *reply = &request->reply;
    request->stage = STAGE_REPLY;
    reply->status = problems[error->code].status;
    reply->type = "application/problem+json";
    reply->caching = CACHE_NEVER;
    text_free(&reply->body);
    struct json_writer out = {.out = &reply->body};
    write_object(&out, NULL);
    write_jansson_members(&out, problem_json(error, request->languages));
    if (error->code == ERROR_ILLEGAL_ACTION)
        view_add_latest(request_view(request), PART_ACTIONS, &out);
    write_end(&out);
    reply_finish(request);
}

void problem_send(int socket, const struct error *error) {
    const struct problem *problem = &problems[error->code];
    bool may_pass = error->code == ERROR_UNAVAILABLE || error->code == ERROR_TOO_MANY_REQUESTS;
    struct text body = {0};
    text_add_json(&body, problem_json(error, NULL));
    dprintf(socket,
            "HTTP/1.1 %u %s\r\nConnection: close\r\n%s%sContent-Type: application/problem+json\r\n"
            "Content-Length: %zu\r\n\r\n%s\n",
            problem->status, problem->title, may_pass ? "Retry-After: 1\r\n" : "",
            cors_is_open() ? "Access-Control-Allow-Origin: *\r\n" : "", body.size + 1, body.data);
    text_free(&body);
}
