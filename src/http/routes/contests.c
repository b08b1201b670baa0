/* Contests. Most replies are written from the contest as its change will leave it, and sent once
 * that is stored. */
#include "http/routes/handlers.h"

#include "base/member.h"
#include "http/input.h"
#include "http/routes/rate.h"
#include "service/contests/plan/plan.h"
#include "service/contests/report.h"
#include "service/tables/list.h"

static bool show_created(struct request *request, const struct progress *progress) {
    json_t *json = report_contest(progress, &request->token);
    member_put(json, "token", json_string(request->token.text));
    request_created(request, "contests", progress->contest.id);
    return request_show_json(request, json);
}

bool contests_create(struct request *request) {
    struct progress progress = {.contest.share = request->share};
    struct contest *contest = &progress.contest;
    bool is_planned =
        request_json(request) &&
        plan_contest(&request->change, contest, request->json, &request->token, &request->error) &&
        rate_admit_play(request, contest->id) && show_created(request, &progress);
    request_note_made(request, contest->id);
    progress_free(&progress);
    return is_planned && request_commit(request, request_answer_as_written);
}

bool contests_list(struct request *request) {
    struct contest_listing listing = {.has_private = request->token.is_operator,
                                      .limit = PAGE_USUAL};
    return input_number(request, "limit", 1, PAGE_MAX, &listing.limit) &&
           input_cursor(request, &listing.before) && input_mine(request, &listing.account) &&
           request_show_json(request, report_page(listing, &request->error));
}

typedef bool contest_handler(struct request *request, struct progress *progress);

/* Reads a contest, with its entries, if the request may see it. */
static bool open_contest(struct request *request, const char *id, struct contest *contest) {
    struct error *error = &request->error;
    const char *invite =
        request->json ? member_text(request->json, "invite") : input_parameter(request, "invite");
    return store_may_read(READ_MUCH, error) && contest_find(contest, id, error) &&
           contest_read_entries(contest, error) &&
           contest_require_visible(contest, &request->token, invite, error);
}

static bool with_contest(struct request *request, contest_handler *handle) {
    struct progress progress = {0};
    bool is_handled = open_contest(request, request->path_values[0], &progress.contest) &&
                      progress_read(&progress, &request->error) && handle(request, &progress);
    progress_free(&progress);
    return is_handled;
}

static bool show(struct request *request, const struct progress *progress) {
    return request_show_json(request, report_contest(progress, &request->token));
}

static bool show_as_asked(struct request *request, struct progress *progress) {
    int is_csv = false;
    if (!input_choice(request, "format", NAMES("json", "csv"), &is_csv)) return false;
    if (!is_csv) return show(request, progress);
    request->reply.type = "text/csv; charset=utf-8";
    report_csv(progress, &request->reply.body);
    return true;
}

bool contests_get(struct request *request) {
    return with_contest(request, show_as_asked);
}

/* The contest as it now is, whether the request created it, entered it or started a round. */
bool contests_repeat(struct request *request) {
    const struct receipt *receipt = request->receipt;
    struct progress progress = {0};
    if (receipt->has_created) token_provide_again(&request->token);
    bool is_shown = request_optional_json(request) &&
                    open_contest(request, receipt->made, &progress.contest) &&
                    progress_read(&progress, &request->error) &&
                    (receipt->has_created ? show_created : show)(request, &progress);
    progress_free(&progress);
    return is_shown;
}

bool contests_get_round(struct request *request) {
    struct contest contest = {0};
    bool is_shown = open_contest(request, request->path_values[0], &contest) &&
                    request_show_json(
                        request, report_round(&contest, request->path_values[1], &request->error));
    contest_free(&contest);
    return is_shown;
}

/* Many may enter at once, and only one change to a contest can win each commit, so they queue. */
static bool change_contest(struct request *request, contest_handler *plan) {
    return request_wait_in_queue(request, request->path_values[0]) ||
           (request_optional_json(request) && with_contest(request, plan));
}

static bool show_and_commit(struct request *request, const struct progress *progress) {
    request_note_made(request, progress->contest.id);
    return rate_allows_receipt(request) && show(request, progress) &&
           request_commit(request, request_answer_as_written);
}

static bool enter(struct request *request, struct progress *progress) {
    return plan_entry(&request->change, &progress->contest, request->json, &request->token,
                      &request->error) &&
           show_and_commit(request, progress);
}

bool contests_enter(struct request *request) {
    return change_contest(request, enter);
}

static bool withdraw(struct request *request, struct progress *progress) {
    return plan_withdrawal(&request->change, &progress->contest, request->path_values[1],
                           &request->token, &request->error) &&
           show_and_commit(request, progress);
}

bool contests_withdraw(struct request *request) {
    return change_contest(request, withdraw);
}

static bool admit_growth(struct request *request, const struct progress *progress) {
    return change_is_empty(&request->change) || rate_admit_round(request, progress->contest.id);
}

static bool start_round(struct request *request, struct progress *progress) {
    return plan_round(&request->change, progress, request->json, &request->token,
                      &request->error) &&
           admit_growth(request, progress) && show_and_commit(request, progress);
}

bool contests_start_round(struct request *request) {
    return change_contest(request, start_round);
}

static bool rule(struct request *request, struct progress *progress) {
    int corrections = progress->contest.corrections;
    return plan_ruling(&request->change, progress, request->path_values[1], request->path_values[2],
                       request->json, &request->token, &request->error) &&
           admit_growth(request, progress) &&
           (progress->contest.corrections == corrections ? show_and_commit(request, progress)
                                                         : request_commit(request, contests_get));
}

bool contests_rule(struct request *request) {
    return change_contest(request, rule);
}

static bool take_new_terms(struct request *request, struct progress *progress) {
    return request_json(request) &&
           plan_new_terms(&request->change, progress, request->json, &request->token,
                          &request->error) &&
           request_commit(request, contests_get);
}

bool contests_change(struct request *request) {
    return change_contest(request, take_new_terms);
}

static bool drop(struct request *request, struct progress *progress) {
    return plan_no_contest(&request->change, &progress->contest, &request->token,
                           &request->error) &&
           request_commit(request, request_answer_nothing);
}

bool contests_delete(struct request *request) {
    return change_contest(request, drop);
}
