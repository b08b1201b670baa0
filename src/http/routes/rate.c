#include "http/routes/rate.h"

#include "service/work/allowance.h"
#include "store/space.h"

static bool refuse_for(struct request *request, int seconds) {
    error_set(&request->error, ERROR_TOO_MANY_REQUESTS,
              "An address may create %d games, players or contests a minute (--create-rate). Each "
              "change to an account, each try of a code or a key, and "
              "each %d KiB that its imports, moves and CPUs store counts as one more. Try again "
              "in %d seconds.",
              allowance_rate, CREATION_BYTES / 1024, seconds);
    request->error.retry_after = seconds;
    return false;
}

bool rate_admit(struct request *request) {
    if (request->is_counted || request->token.is_operator) return true;
    size_t bytes = request->change.append.bytes + request->target.append.bytes;
    int wait = allowance_create(request->payer, bytes);
    request->is_counted = !wait;
    return !wait || refuse_for(request, wait);
}

bool rate_admit_play(struct request *request, const char *id) {
    if (!space_is_ample(&request->error) || !rate_admit(request)) return false;
    allowance_note_payer(id, request->payer);
    return true;
}

static bool allows_storing(struct request *request) {
    int wait = request->token.is_operator ? 0 : allowance_wait_to_store(request->payer);
    return !wait || refuse_for(request, wait);
}

bool rate_allows_receipt(struct request *request) {
    return !request->receipt || request->is_counted || request->target.has_new_seating ||
           allows_storing(request);
}

bool rate_admit_round(struct request *request, const char *contest) {
    if (!space_is_ample(&request->error) || !allows_storing(request)) return false;
    allowance_note_payer(contest, request->payer);
    return true;
}

bool rate_allows_play(struct request *request) {
    int wait = request->token.is_operator ? 0 : allowance_wait_to_create(request->payer);
    return space_is_ample(&request->error) && (!wait || refuse_for(request, wait));
}
