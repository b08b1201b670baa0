/* Registering, finding players, and ranking them. */
#include "http/routes/handlers.h"

#include "base/member.h"
#include "engine/rulesets.h"
#include "http/input.h"
#include "http/routes/rate.h"
#include "service/players/players.h"
#include "service/players/ratings.h"
#include "service/tables/list.h"

static json_t *rated_player_json(struct request *request, const struct player *player) {
    json_t *ratings = ratings_of_player(player->id, &request->error);
    return ratings ? players_json(player, ratings) : NULL;
}

/* A new player's reply needs no read, since one that failed would lose them their token. */
static bool answer_registered(struct request *request) {
    const struct token *token = &request->token;
    bool is_new = !change_is_empty(&request->change);
    json_t *player = is_new ? players_json(&token->player, json_object())
                            : rated_player_json(request, &token->player);
    if (player) member_put(player, "token", json_string(token->text));
    if (is_new) request_created(request, "players", token->player.id);
    return request_show_json(request, player);
}

bool players_register(struct request *request) {
    struct change *change = &request->change;
    return request_json(request) &&
           plan_registration(change, request->json, &request->token, &request->error) &&
           (change_is_empty(change) || rate_admit(request)) &&
           request_commit(request, answer_registered);
}

bool players_me(struct request *request) {
    const struct player *player = &request->token.player;
    return token_require(&request->token, &request->error) &&
           (*player->id || fail(&request->error, ERROR_NOT_FOUND,
                                "That token has no player. POST /players gives it a name.")) &&
           request_show_json(request, rated_player_json(request, player));
}

bool players_get(struct request *request) {
    const char *id = request->path_values[0];
    struct player player;
    return players_find_by_id(&player, id, &request->error) &&
           (*player.id || fail(&request->error, ERROR_NOT_FOUND,
                               "There is no player \"%s\". GET /players?name= finds an id.", id)) &&
           request_show_json(request, rated_player_json(request, &player));
}

bool players_search(struct request *request) {
    const char *name = input_parameter(request, "name");
    struct player player;
    if (!name) return invalid(&request->error, "\"name\" is required, as in /players?name=North.");
    if (!players_find_by_name(&player, name, &request->error)) return false;
    json_t *found = *player.id ? rated_player_json(request, &player) : NULL;
    return (found || !*player.id) &&
           request_show_json(request, json_pack("{s:[o*]}", "players", found));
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
