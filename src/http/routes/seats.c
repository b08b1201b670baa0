/* Taking a seat, giving it up, and setting it anew. */
#include "http/routes/handlers.h"

#include "http/routes/format.h"
#include "http/routes/rate.h"
#include "service/play/action.h"
#include "service/tables/tables.h"

static bool answer_joined(struct request *request) {
    text_add_json(&request->reply.body,
                  json_pack("{s:i, s:s}", "seat", request->number, "token", request->token.text));
    return true;
}

bool seats_join(struct request *request) {
    if (!request_optional_json(request) ||
        !plan_join(&request->target, request->json, &request->token, &request->number,
                   &request->error))
        return false;
    request_note_made(request, (char[]){(char)('0' + request->number), '\0'});
    return rate_allows_receipt(request) && request_commit(request, answer_joined);
}

bool seats_repeat_join(struct request *request) {
    token_provide_again(&request->token);
    request->number = *request->receipt->made - '0';
    return answer_joined(request);
}

static bool answer_changed(struct request *request) {
    const struct game_change *change = &request->target;
    json_t *end = change->is_dropped ? json_pack("{s:s, s:s*}", "status", "cancelled", "why",
                                                 change->is_declined ? "declined" : NULL)
                                     : NULL;
    return (!end && request_wait_for_cpus(request)) || request_show_game(request, end);
}

bool seats_leave(struct request *request) {
    return request_optional_json(request) &&
           plan_leaving(&request->target, request->json, &request->token, &request->error) &&
           request_commit(request, answer_changed);
}

bool seats_put(struct request *request) {
    return request_json(request) &&
           plan_reseating(&request->target, request->path_values[1], request->json, &request->token,
                          &request->error) &&
           request_commit(request, answer_changed);
}

static bool answer_resigned(struct request *request) {
    struct error *error = &request->error;
    return request_wait_for_cpus(request) ||
           format_snapshot(request, request->target.game.latest.seq) ||
           fail_as_unavailable(error, "The resignation was stored, and may be repeated.");
}

bool seats_resign(struct request *request) {
    struct game_change *change = &request->target;
    return plan_require_seat(&change->game, &request->token, &request->error) &&
           format_check(request) && request_optional_json(request) &&
           plan_resignation(change, request->json, &request->token, &request->error) &&
           request_commit(request, answer_resigned);
}
