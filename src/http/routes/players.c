/* Registering, and finding players. */
#include "http/routes/handlers.h"

#include "base/member.h"
#include "http/input.h"
#include "http/routes/rate.h"
#include "service/players/players.h"

static bool reply(struct request *request, json_t *json) {
    text_add_json(&request->reply.body, json);
    return true;
}

static bool answer_registered(struct request *request) {
    const struct token *token = &request->token;
    json_t *player = players_json(&token->player);
    member_put(player, "token", json_string(token->text));
    if (!change_is_empty(&request->change)) request_created(request, "players", token->player.id);
    return reply(request, player);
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
           reply(request, players_json(player));
}

bool players_get(struct request *request) {
    const char *id = request->path_values[0];
    struct player player;
    return players_find_by_id(&player, id, &request->error) &&
           (*player.id || fail(&request->error, ERROR_NOT_FOUND,
                               "There is no player \"%s\". GET /players?name= finds an id.", id)) &&
           reply(request, players_json(&player));
}

bool players_search(struct request *request) {
    const char *name = input_parameter(request, "name");
    struct player player;
    return (name || invalid(&request->error, "\"name\" is required, as in /players?name=North.")) &&
           players_find_by_name(&player, name, &request->error) &&
           reply(request,
                 json_pack("{s:[o*]}", "players", *player.id ? players_json(&player) : NULL));
}
