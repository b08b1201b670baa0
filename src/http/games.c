/* Creating, listing and reading games. */
#include "http/handlers.h"

#include "http/input.h"
#include "http/rate.h"
#include "service/list.h"
#include "service/plan.h"

enum { PAGE_USUAL = 20 };

static bool answer_created(struct request *request) {
    if (request_wait_for_cpus(request)) return true;
    request->reply.status = MHD_HTTP_CREATED;
    view_game(request_view(request), true);
    return true;
}

bool games_create(struct request *request) {
    json_t *body = request_json(request);
    return body && plan_game(&request->change, body, &request->token, &request->error) &&
           rate_admit(request) && request_commit(request, answer_created);
}

bool games_get(struct request *request) {
    view_game(request_view(request), false);
    return true;
}

static bool read_cursor(struct request *request, struct listing *listing) {
    const char *cursor = input_parameter(request, "cursor");
    long long before = INT64_MAX;
    if (cursor && !text_to_number(cursor, 0, INT64_MAX, &before))
        return invalid(&request->error, "\"cursor\" must be the \"next\" of an earlier page.");
    listing->before = before;
    return true;
}

bool games_list(struct request *request) {
    struct listing listing = {.ruleset = input_parameter(request, "ruleset"),
                              .status = input_parameter(request, "status"),
                              .limit = PAGE_USUAL};
    const struct ruleset *ruleset;
    int status;
    return (!listing.ruleset || ruleset_find(listing.ruleset, &ruleset, &request->error)) &&
           input_choice(request, "status", status_names, &status) &&
           input_number(request, "limit", 1, PAGE_MAX, &listing.limit) &&
           read_cursor(request, &listing) &&
           list_games(listing, &request->token, &request->reply.body, &request->error);
}
