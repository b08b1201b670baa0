/* Whole games: creating them in each of three ways, listing them, and reading them. */
#include "http/routes/handlers.h"

#include "games/rulesets.h"
#include "http/budget.h"
#include "http/input.h"
#include "http/routes/rate.h"
#include "service/records/record.h"
#include "service/tables/list.h"
#include "service/tables/summary.h"
#include "service/tables/tables.h"

static bool reply_summary(struct request *request, bool with_token) {
    summary_write(request_view(request), with_token,
                  &(struct json_writer){.out = &request->reply.body});
    return true;
}

static bool answer_created(struct request *request) {
    if (request_wait_for_cpus(request)) return true;
    request->reply.status = MHD_HTTP_CREATED;
    return reply_summary(request, true);
}

static bool commit_new_game(struct request *request) {
    return rate_admit(request) && request_commit(request, answer_created);
}

bool games_create(struct request *request) {
    json_t *body = request_json(request);
    return body && plan_game(&request->change, body, &request->token, &request->error) &&
           commit_new_game(request);
}

bool games_fork(struct request *request) {
    json_t *body = request_json(request);
    return body && plan_fork(&request->change, body, &request->token, &request->error) &&
           commit_new_game(request);
}

/* A record's states are many times its size, and pile up if the disk is slower than the pool. */
static bool hold_states(struct request *request) {
    return budget_hold(request, request->received + request->change.append.bytes);
}

bool games_import(struct request *request) {
    bool is_private = false;
    return input_flag(request, "private", &is_private) && rate_allows(request) &&
           request_json(request) &&
           record_read(&request->change, request->json, &request->token, is_private,
                       &request->error) &&
           hold_states(request) && commit_new_game(request);
}

bool games_export(struct request *request) {
    const struct game *game = &request->change.game;
    if (!game->is_private) request->reply.caching = CACHE_IF_UNCHANGED;
    return record_write(game, &request->reply.body, &request->error);
}

bool games_get(struct request *request) {
    return reply_summary(request, false);
}

static bool read_cursor(struct request *request, struct listing *listing) {
    const char *cursor = input_parameter(request, "cursor");
    long long before = INT64_MAX;
    if (cursor && !text_to_number(cursor, 0, INT64_MAX, &before))
        return invalid(&request->error, "\"cursor\" must be the \"next\" of an earlier page.");
    listing->before = before;
    return true;
}

static bool read_owner(struct request *request, struct listing *listing) {
    bool is_mine = false;
    if (!input_flag(request, "mine", &is_mine)) return false;
    listing->token_hash = is_mine ? request->token.hash : NULL;
    return !is_mine || token_require(&request->token, &request->error);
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
           read_cursor(request, &listing) && read_owner(request, &listing) &&
           list_games(listing, &request->token, &request->reply.body, &request->error);
}
