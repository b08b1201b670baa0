#include "http/problem.h"

static const struct problem {
    unsigned status;
    const char *title, *code;
} problems[] = {
    [ERROR_MALFORMED_JSON] = {400, "Bad Request", "malformed-json"},
    [ERROR_INVALID_REQUEST] = {400, "Bad Request", "invalid-request"},
    [ERROR_TOKEN_REQUIRED] = {401, "Unauthorized", "token-required"},
    [ERROR_WRONG_TOKEN] = {403, "Forbidden", "wrong-token"},
    [ERROR_WRONG_INVITE] = {403, "Forbidden", "wrong-invite"},
    [ERROR_NOT_YOUR_TURN] = {403, "Forbidden", "not-your-turn"},
    [ERROR_NOT_FOUND] = {404, "Not Found", "not-found"},
    [ERROR_METHOD_NOT_ALLOWED] = {405, "Method Not Allowed", "method-not-allowed"},
    [ERROR_STALE_STATE] = {409, "Conflict", "stale-state"},
    [ERROR_GAME_OVER] = {409, "Conflict", "game-over"},
    [ERROR_GAME_IN_PROGRESS] = {409, "Conflict", "game-in-progress"},
    [ERROR_NO_OPEN_SEAT] = {409, "Conflict", "no-open-seat"},
    [ERROR_WAITING_FOR_PLAYERS] = {409, "Conflict", "waiting-for-players"},
    [ERROR_TOO_LARGE] = {413, "Content Too Large", "too-large"},
    [ERROR_ILLEGAL_ACTION] = {422, "Unprocessable Content", "illegal-action"},
    [ERROR_TOO_MANY_REQUESTS] = {429, "Too Many Requests", "too-many-requests"},
    [ERROR_UNAVAILABLE] = {503, "Service Unavailable", "unavailable"},
};

void problem_write(struct request *request) {
    const struct error *error = &request->error;
    const struct problem *problem = &problems[error->code];
    struct reply *reply = &request->reply;
    request->stage = STAGE_REPLY;
    reply->status = problem->status;
    reply->type = "application/problem+json";
    reply->caching = CACHE_NEVER;
    text_free(&reply->body);
    struct json_writer out = {.out = &reply->body};
    write_object(&out, NULL);
    write_jansson_members(&out, json_pack("{s:s, s:i, s:s, s:s, s:s, s:s*}", "type", "about:blank",
                                          "status", problem->status, "title", problem->title,
                                          "code", problem->code, "detail", error->detail, "pointer",
                                          *error->pointer ? error->pointer : NULL));
    if (error->code == ERROR_ILLEGAL_ACTION)
        view_add_latest(request_view(request), PART_ACTIONS, &out);
    write_end(&out);
}
