#include "http/routes/accounts.h"

#include "http/routes/rate.h"
#include "service/accounts/departure.h"

enum { DEPARTURE_SECONDS = 20 };

bool accounts_find_by_id(struct request *request, const char *id, struct account *account) {
    return account_find_player(account, id, &request->error) &&
           (*account->id || fail(&request->error, ERROR_NOT_FOUND,
                                 "There is no player \"%s\". GET /players?name= finds an id.", id));
}

bool accounts_find_player(struct request *request, struct account *account) {
    return accounts_find_by_id(request, request->path_values[0], account);
}

bool accounts_show_made(struct request *request, json_t *reply) {
    request_created(request, NULL, NULL);
    return request_show_json(request, reply);
}

bool accounts_commit_made(struct request *request, bool is_planned, json_t *reply) {
    accounts_show_made(request, reply);
    return is_planned && rate_admit(request) && request_commit(request, request_answer_as_written);
}

bool accounts_await_departure(struct request *request) {
    struct account account = {0};
    COPY_STRING(account.id, request->change.account.id);
    return request->change.account.is_due &&
           lookup_accounts(&account, 1, AS_HEARD, &(struct error){0}) && account.is_due &&
           request_wait_for(request, topic_of_account(account.id), DEPARTURE_SECONDS);
}

static bool answer_erased(struct request *request) {
    return accounts_await_departure(request) || request_answer_nothing(request);
}

bool accounts_erase(struct request *request, struct account *account) {
    plan_erasure(&request->change, account);
    return request_commit(request, answer_erased);
}
