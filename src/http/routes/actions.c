/* Acting in a game. */
#include "http/routes/handlers.h"

#include "http/routes/format.h"
#include "service/play/action.h"

static bool add_steps(struct request *request) {
    struct view view = request_view(request);
    text_reopen_object(view.out, "steps");
    text_add(view.out, "[");
    if (!view_each(view, request->seq, view.game->seq, view_step, &request->error)) return false;
    text_add(view.out, "]}");
    return true;
}

static bool answer_with_steps(struct request *request) {
    struct error *error = &request->error;
    if (request_wait_for_cpus(request)) return true;
    return (format_snapshot(request, request->change.game.seq) &&
            (format_is_text(request) || add_steps(request))) ||
           fail(error, ERROR_UNAVAILABLE, "%.280s The action was stored: repeat it with its seq.",
                error->detail);
}

static bool plan(struct request *request) {
    struct change *change = &request->change;
    return plan_require_seat(&change->game, &request->token, &request->error) &&
           format_check(request) && request_json(request) &&
           plan_action(change, request->json, &request->token, &request->seq, &request->error);
}

bool actions_post(struct request *request) {
    return plan(request) && request_commit(request, answer_with_steps);
}

bool actions_try(struct request *request) {
    return plan(request) && !change_is_empty(&request->change) &&
           request_commit(request, answer_with_steps);
}
