/* One's own account, and signing in to it. */
#include "http/routes/handlers.h"

#include "base/member.h"
#include "http/routes/accounts.h"
#include "http/routes/rate.h"
#include "service/accounts/blocks.h"
#include "service/accounts/players.h"
#include "service/accounts/recovery.h"
#include "service/accounts/tokens.h"
#include "service/tables/challenge.h"

static bool require_account(struct request *request) {
    return token_require_own_account(&request->token, &request->error) &&
           request_optional_json(request);
}

/* A try counts before it is judged, or a client that is over its rate could go on guessing. */
static bool require_key(struct request *request) {
    return require_account(request) && rate_admit(request) &&
           recovery_check(&request->token.account, request->json, &request->error);
}

static bool commit_counted(struct request *request, handler *then) {
    return (change_is_empty(&request->change) || rate_admit(request)) &&
           request_commit(request, then);
}

bool me_get(struct request *request) {
    const struct token *token = &request->token;
    return token_require(token, &request->error) &&
           (*token->account.player.id ||
            fail(&request->error, ERROR_NOT_FOUND,
                 "That token has no player. POST /players gives it a name.")) &&
           request_show_json(request, players_json(&token->account, token, &request->error));
}

/* The ratings are read before the plan, and the name is put in after it. */
bool me_rename(struct request *request) {
    struct token *token = &request->token;
    if (!require_account(request) || !token_require_player(token, &request->error) ||
        !request_json(request))
        return false;
    json_t *player = players_json(&token->account, token, &request->error);
    bool is_planned =
        player && plan_renaming(&request->change, request->json, &token->account, &request->error);
    if (player) member_put(player, "name", json_string(token->account.player.name));
    return request_show_json(request, player) && is_planned &&
           commit_counted(request, request_answer_as_written);
}

bool me_erase(struct request *request) {
    return require_key(request) && accounts_erase(request, &request->token.account);
}

bool me_replace_key(struct request *request) {
    if (!require_key(request)) return false;
    json_t *reply = json_object();
    recovery_make(&request->token.account, request->token.seed, reply);
    change_account(&request->change, &request->token.account);
    return accounts_commit_made(request, true, reply);
}

bool me_repeat_key(struct request *request) {
    json_t *reply = json_object();
    recovery_make(&(struct account){0}, request->token.seed, reply);
    return accounts_show_made(request, reply);
}

bool me_list_tokens(struct request *request) {
    return require_account(request) &&
           request_show_json(request, tokens_json(&request->token, &request->error));
}

bool me_add_token(struct request *request) {
    json_t *reply = json_object();
    bool is_planned = require_account(request) &&
                      plan_own_token(&request->change, request->json, &request->token.account,
                                     request->token.seed, reply, &request->error);
    return accounts_commit_made(request, is_planned, reply);
}

bool me_repeat_token(struct request *request) {
    return request_optional_json(request) &&
           accounts_show_made(
               request, tokens_made_json(request->json, request->token.seed, &request->error));
}

/* It is never refused for its rate, since each token was paid for. */
bool me_revoke_token(struct request *request) {
    return require_account(request) &&
           plan_revocation(&request->change, request->path_values[0], &request->token.account,
                           &request->error) &&
           request_commit(request, request_answer_nothing);
}

bool me_add_code(struct request *request) {
    json_t *reply = json_object();
    bool is_planned =
        require_account(request) &&
        plan_code(&request->change, request->json, &request->token, reply, &request->error);
    request_note_made(request, member_text(reply, "expires_at"));
    return accounts_commit_made(request, is_planned, reply);
}

bool me_repeat_code(struct request *request) {
    return accounts_show_made(request,
                              tokens_code_json(request->token.seed, request->receipt->made));
}

bool me_sign_in(struct request *request) {
    json_t *reply = json_object();
    bool is_planned =
        request_json(request) && rate_admit(request) &&
        plan_sign_in(&request->change, request->json, request->token.seed, reply, &request->error);
    return accounts_commit_made(request, is_planned, reply);
}

bool me_list_blocks(struct request *request) {
    return require_account(request) &&
           request_show_json(request, blocks_json(&request->token.account, &request->error));
}

static bool set_block(struct request *request, bool is_blocked) {
    struct account other;
    return require_account(request) && member_only(request->json, NAMES(NULL), &request->error) &&
           accounts_find_player(request, &other) &&
           plan_block(&request->change, &request->token.account, &other, is_blocked,
                      &request->error) &&
           commit_counted(request, request_answer_nothing);
}

bool me_block(struct request *request) {
    return set_block(request, true);
}

bool me_unblock(struct request *request) {
    return set_block(request, false);
}

bool me_list_declined(struct request *request) {
    return token_require(&request->token, &request->error) &&
           request_show_json(request, challenges_declined_json(&request->token, &request->error));
}
