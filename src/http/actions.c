/* Acting in a game. */
#include "http/handlers.h"

#include "service/plan.h"

static bool answer_with_steps(struct request *request) {
    if (request_wait_for_cpus(request)) return true;
    struct view view = request_view(request);
    struct error *error = &request->error;
    view_latest(view, view_snapshot);
    text_reopen_object(view.out, "steps");
    text_add(view.out, "[");
    if (!view_each(view, request->seq, view.game->seq, view_step, error))
        return fail(error, ERROR_UNAVAILABLE,
                    "%.280s The action was stored: repeat it with its seq.", error->detail);
    text_add(view.out, "]}");
    return true;
}

bool actions_post(struct request *request) {
    struct change *change = &request->change;
    return plan_require_seat(&change->game, &request->token, &request->error) &&
           request_json(request) &&
           plan_action(change, request->json, &request->token, &request->seq, &request->error) &&
           request_commit(request, answer_with_steps);
}
