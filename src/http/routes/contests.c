/* Contests. A reply is written from the contest as its change will leave it, and sent once that is
 * stored. */
#include "http/routes/handlers.h"

#include "base/member.h"
#include "http/input.h"
#include "http/routes/rate.h"
#include "service/contests/entries.h"
#include "service/contests/report.h"
#include "service/contests/rounds.h"
#include "service/tables/list.h"

bool contests_create(struct request *request) {
    struct contest contest = {.share = request->share};
    bool is_planned =
        request_json(request) &&
        plan_contest(&request->change, &contest, request->json, &request->token, &request->error) &&
        rate_admit_play(request, contest.id);
    if (is_planned) {
        json_t *json = report_contest(&contest, &request->token);
        member_put(json, "token", json_string(request->token.text));
        request_show_json(request, json);
        request_created(request, "contests", contest.id);
    }
    contest_free(&contest);
    return is_planned && request_commit(request, request_answer_as_written);
}

bool contests_list(struct request *request) {
    const char *account;
    int64_t before;
    int limit = PAGE_USUAL;
    return input_number(request, "limit", 1, PAGE_MAX, &limit) && input_cursor(request, &before) &&
           input_mine(request, &account) &&
           request_show_json(request, report_page(account, before, limit, &request->error));
}

typedef bool contest_planner(struct request *request, struct contest *contest);

/* A large contest has thousands of meetings. */
static bool show_after(struct request *request, contest_planner *plan) {
    struct contest contest = {0};
    bool is_planned = store_may_read(READ_MUCH, &request->error) &&
                      contest_load(&contest, request->path_values[0], &request->error) &&
                      (!plan || plan(request, &contest)) &&
                      request_show_json(request, report_contest(&contest, &request->token));
    contest_free(&contest);
    return is_planned;
}

bool contests_get(struct request *request) {
    return show_after(request, NULL);
}

/* Many may enter at once, and only one change to a contest can win each commit, so they queue. */
static bool change_contest(struct request *request, contest_planner *plan) {
    return request_wait_in_queue(request, request->path_values[0]) ||
           (show_after(request, plan) && request_commit(request, request_answer_as_written));
}

static bool enter(struct request *request, struct contest *contest) {
    return request_optional_json(request) &&
           plan_entry(&request->change, contest, request->json, &request->token, &request->error);
}

bool contests_enter(struct request *request) {
    return change_contest(request, enter);
}

static bool withdraw(struct request *request, struct contest *contest) {
    return plan_withdrawal(&request->change, contest, request->path_values[1], &request->token,
                           &request->error);
}

bool contests_withdraw(struct request *request) {
    return change_contest(request, withdraw);
}

static bool start_round(struct request *request, struct contest *contest) {
    return request_optional_json(request) &&
           plan_round(&request->change, contest, request->json, &request->token, &request->error) &&
           (!request->change.games || rate_admit_round(request, contest->id));
}

bool contests_start_round(struct request *request) {
    return change_contest(request, start_round);
}
