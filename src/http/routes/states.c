/* Reading a game's states. */
#include "http/routes/handlers.h"

#include "http/input.h"
#include "http/routes/format.h"
#include "service/play/analysis.h"
#include "service/play/kept_reviews.h"
#include "service/play/review.h"

#include <limits.h>

enum { PAGE_USUAL = 100, PAGE_MOST = 1000, WAIT_SECONDS = 30 };

static void allow_caching(struct request *request, enum caching caching) {
    const struct game *game = &request->target.game;
    /* A frozen game's latest state is shown without its actions, which a later version may undo. */
    if (view_is_public(game))
        request->reply.caching = game->is_frozen ? CACHE_IF_UNCHANGED : caching;
}

static bool find_latest(struct request *request) {
    allow_caching(request, CACHE_IF_UNCHANGED);
    return game_require_started(&request->target.game, &request->error);
}

bool states_latest(struct request *request) {
    const struct game *game = &request->target.game;
    int after = INT_MIN;
    if (!input_number(request, "after", NO_STATE, INT_MAX, &after) || !format_check(request))
        return false;
    bool may_come = game->latest.seq <= after && game->latest.status != STATUS_FINISHED;
    return (may_come && request_wait(request, WAIT_SECONDS)) ||
           (find_latest(request) && format_snapshot(request, game->latest.seq));
}

bool states_latest_actions(struct request *request) {
    return find_latest(request) && format_offer(request, request->target.game.latest.seq);
}

static bool find_seq(struct request *request, int *seq) {
    const struct game *game = &request->target.game;
    long long number;
    if (!game_require_started(game, &request->error)) return false;
    if (!text_to_number(request->path_values[1], 0, game->latest.seq, &number))
        return fail(&request->error, ERROR_NOT_FOUND,
                    "There is no state \"%s\": this game has states 0 to %d.",
                    request->path_values[1], game->latest.seq);
    *seq = (int)number;
    return true;
}

/* An outage can move the latest state's deadline. */
bool states_get(struct request *request) {
    const struct match *latest = &request->target.game.latest;
    int seq;
    if (!find_seq(request, &seq)) return false;
    allow_caching(request, seq == latest->seq && request->target.game.clocks.deadline
                               ? CACHE_IF_UNCHANGED
                               : CACHE_BRIEFLY);
    return format_snapshot(request, seq);
}

bool states_get_actions(struct request *request) {
    int seq;
    allow_caching(request, CACHE_BRIEFLY);
    return find_seq(request, &seq) && format_offer(request, seq);
}

bool states_analyse(struct request *request) {
    int seq;
    allow_caching(request, CACHE_IF_UNCHANGED);
    return find_seq(request, &seq) &&
           analysis_write(request_view(request), seq, &request->reply.body, &request->error);
}

/* Each part looks for a kept review again, since another request may have made it meanwhile. */
bool states_review(struct request *request) {
    struct view view = request_view(request);
    struct text *body = &request->reply.body;
    allow_caching(request, CACHE_IF_UNCHANGED);
    if (!review_require_allowed(view, &request->error)) return false;
    if (kept_reviews_get(view.game, body)) return true;
    if (!request->state) request_keep(request, review_begin(view), review_free);
    if (!review_go_on(request->state, &request->error)) return false;
    if (!review_finish(request->state, body)) return request_yield(request);
    kept_reviews_offer(view.game, body);
    return true;
}

bool states_list(struct request *request) {
    const struct game *game = &request->target.game;
    struct format format;
    int after = NO_STATE, limit = PAGE_USUAL;
    allow_caching(request, CACHE_IF_UNCHANGED);
    if (!format_read(request, &format) ||
        !input_number(request, "after", NO_STATE, INT_MAX, &after) ||
        !input_number(request, "limit", 1, PAGE_MOST, &limit) ||
        !game_require_started(game, &request->error))
        return false;
    if (after > game->latest.seq) after = game->latest.seq;
    int last = after + limit;
    struct json_writer out = {.out = &request->reply.body};
    write_object(&out, NULL);
    write_array(&out, "states");
    if (!worded_write(format.view, format.style, PART_SNAPSHOT, after + 1, last, &out,
                      &request->error))
        return false;
    write_end(&out);
    write_number_unless(&out, "next", last < game->latest.seq ? last : NO_STATE, NO_STATE);
    write_end(&out);
    return true;
}
