/* Registering, finding and ranking players, and what the operator does to them. */
#include "http/routes/handlers.h"

#include "base/member.h"
#include "engine/rulesets.h"
#include "http/input.h"
#include "http/routes/accounts.h"
#include "http/routes/rate.h"
#include "http/settings.h"
#include "service/accounts/names.h"
#include "service/accounts/players.h"
#include "service/accounts/recovery.h"
#include "service/accounts/tokens.h"
#include "service/ratings/ratings.h"
#include "service/tables/list.h"

#include <string.h>

/* A new player's reply needs no read, since one that failed would lose them their token. */
static bool show_registered(struct request *request, const struct account *account,
                            json_t *secrets) {
    bool is_new = !change_is_empty(&request->change);
    json_t *player = is_new ? players_new_json(account, &request->token)
                            : players_json(account, &request->token, &request->error);
    if (player) json_object_update(player, secrets);
    if (is_new) request_created(request, "players", account->player.id);
    return request_show_json(request, player) && (!is_new || rate_admit(request));
}

bool players_register(struct request *request) {
    struct token *token = &request->token;
    json_t *secrets = json_object();
    bool is_planned =
        (!server_settings.is_closed || token_require_operator(token, &request->error)) &&
        request_json(request) &&
        plan_registration(&request->change, request->json, token, secrets, &request->error) &&
        show_registered(request, &token->account, secrets);
    json_decref(secrets);
    request_note_made(request, token->account.player.id);
    return is_planned && rate_allows_receipt(request) &&
           request_commit(request, request_answer_as_written);
}

bool players_repeat(struct request *request) {
    struct token *token = &request->token;
    struct account account;
    if (!accounts_find_by_id(request, request->receipt->made, &account)) return false;
    json_t *player = players_json(&account, token, &request->error);
    if (!player) return false;
    token_provide_again(token);
    member_put(player, "token", json_string(token->text));
    recovery_show_again(&account, token->seed, player);
    if (request->receipt->has_created) request_created(request, "players", account.player.id);
    return request_show_json(request, player);
}

bool players_get(struct request *request) {
    struct account account;
    return accounts_find_player(request, &account) &&
           request_show_json(request, players_json(&account, &request->token, &request->error));
}

static bool show_named(struct request *request, const char *name) {
    struct account account;
    if (!names_find_player(&account, name, &request->error)) return false;
    json_t *found = *account.id ? players_json(&account, &request->token, &request->error) : NULL;
    return (found || !*account.id) &&
           request_show_json(request, json_pack("{s:[o*]}", "players", found));
}

bool players_search(struct request *request) {
    const char *name = input_parameter(request, "name");
    int limit = PAGE_USUAL;
    if (!input_number(request, "limit", 1, PAGE_MAX, &limit)) return false;
    if (name) return show_named(request, name);
    if (!request->token.is_operator)
        return fail(
            &request->error, ERROR_OPERATOR_ONLY,
            "Only the operator may list everybody. Find a player with /players?name=North.");
    return request_show_json(request, players_page(input_parameter(request, "cursor"), limit,
                                                   &request->token, &request->error));
}

static bool answer_moderated(struct request *request) {
    return accounts_await_departure(request) || players_get(request);
}

static const char *deed_between(const struct account *before, const struct account *after) {
    bool is_renamed = strcmp(before->player.name, after->player.name) != 0;
    if (before->is_banned == after->is_banned) return "renamed";
    if (after->is_banned) return is_renamed ? "renamed and banned" : "banned";
    return is_renamed ? "renamed and unbanned" : "unbanned";
}

bool players_moderate(struct request *request) {
    struct account account;
    if (!request_json(request) || !accounts_find_player(request, &account)) return false;
    const struct account before = account;
    if (!plan_moderation(&request->change, request->json, &account, &request->error)) return false;
    request->deed = deed_between(&before, &account);
    return request_commit(request, answer_moderated);
}

bool players_rescue(struct request *request) {
    struct account account;
    json_t *reply = json_object();
    bool is_planned = request_optional_json(request) && accounts_find_player(request, &account) &&
                      plan_rescue(&request->change, request->json, &account, request->token.seed,
                                  reply, &request->error);
    return accounts_commit_made(request, is_planned, reply);
}

bool players_erase(struct request *request) {
    struct account account;
    return accounts_find_player(request, &account) && accounts_erase(request, &account);
}

bool players_rank(struct request *request) {
    const char *pool = request->path_values[0];
    int kind = EVERYBODY, limit = PAGE_USUAL;
    if (!ruleset_check_pool(pool, &request->error)) {
        request->error.code = ERROR_NOT_FOUND;
        return false;
    }
    request->reply.caching = CACHE_IF_UNCHANGED;
    return input_choice(request, "bot", NAMES([PEOPLE] = "false", [BOTS] = "true"), &kind) &&
           input_number(request, "limit", 1, PAGE_MAX, &limit) &&
           request_show_json(request, ratings_page(pool, (enum player_kind)kind,
                                                   input_parameter(request, "cursor"), limit,
                                                   &request->error));
}
