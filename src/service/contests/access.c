/* Who may see a contest, and who may run it. */
#include "service/contests/contest.h"

#include "store/limit.h"

#include <string.h>

bool contest_is_organiser(const struct contest *contest, const struct token *token) {
    return token->is_operator ||
           (*token->account.id && strcmp(contest->organiser, token->account.id) == 0);
}

bool contest_require_organiser(const struct contest *contest, const struct token *token,
                               const char *deed, struct error *error) {
    return token_require(token, error) &&
           (contest_is_organiser(contest, token) ||
            fail(error, ERROR_WRONG_TOKEN, "Only the contest's organiser may %s.", deed));
}

bool contest_missing(const char *id, struct error *error) {
    return fail(error, ERROR_NOT_FOUND,
                "There is no contest \"%.60s\". GET /contests lists them; a private one needs your "
                "token or its invite.",
                id);
}

bool contest_require_visible(const struct contest *contest, const struct token *token,
                             const char *invite, struct error *error) {
    const struct entry *entry = contest_entry_of(contest, token->account.id);
    return !contest->is_private || contest_is_organiser(contest, token) ||
           (entry && !entry_is_barred(entry)) ||
           (invite && secret_matches(contest->invite, invite)) ||
           contest_missing(contest->id, error);
}

bool contest_admit_guest(const char *id, const char *invite, struct token *token,
                         struct error *error) {
    struct contest contest = {0};
    struct error fault = {0};
    if (contest_find(&contest, id, &fault) && contest.is_private &&
        store_may_read(READ_MUCH, &fault) && contest_read_entries(&contest, &fault) &&
        contest_require_visible(&contest, token, invite, &fault))
        COPY_STRING(token->guest_of, id);
    contest_free(&contest);
    if (fault.code == ERROR_UNAVAILABLE) *error = fault;
    return fault.code != ERROR_UNAVAILABLE;
}
