/* Acting in a game. */
#include "http/routes/handlers.h"

#include "http/routes/format.h"
#include "service/game/load.h"
#include "service/play/action.h"

/* The request's `number` is the state that its action made. */
static bool answer_acted(struct request *request) {
    struct error *error = &request->error;
    if (request_wait_for_cpus(request)) return true;
    return format_outcome(request, request->number) ||
           fail_as_unavailable(error, "The action was stored: repeat it with its seq.");
}

static bool plan(struct request *request) {
    struct game_change *change = &request->target;
    return game_require_readable(&change->game, &request->token, &request->error) &&
           plan_require_seat(&change->game, &request->token, &request->error) &&
           format_check(request) && request_json(request) &&
           plan_action(change, request->json, &request->token, &request->number, &request->error);
}

/* The game may be out of date. A commit finds that out for itself, so a move needs no read; only a
 * refusal or a repeat must first make sure. */
bool actions_post(struct request *request) {
    bool is_planned = plan(request), was_stale = false;
    if (game_change_is_empty(&request->target) &&
        !game_refresh(&request->target.game, &was_stale, &request->error))
        return false;
    return (was_stale ? plan(request) : is_planned) && request_commit(request, answer_acted);
}
