/* Whole games: making one in each of five ways, reading it, and deleting it. */
#include "http/routes/handlers.h"

#include "http/budget.h"
#include "http/input.h"
#include "http/routes/rate.h"
#include "service/game/load.h"
#include "service/game/seating.h"
#include "service/records/record.h"
#include "service/tables/tables.h"

static bool answer_seated(struct request *request) {
    if (request_wait_for_cpus(request)) return true;
    if (request->receipt ? request->receipt->has_created : request->target.is_new)
        request_created(request, "games", request->target.game.id);
    return request_show_game(request, json_pack("{s:s}", "token", request->token.text)) ||
           fail_as_unavailable(&request->error, "The game was stored: look for it with mine=true.");
}

static bool commit_game(struct request *request) {
    const char *id = request->target.game.id;
    request_note_made(request, id);
    return (request->target.is_new ? rate_admit_play(request, id) : rate_allows_receipt(request)) &&
           request_commit(request, answer_seated);
}

/* The game as it now is. */
bool games_repeat(struct request *request) {
    struct game *game = &request->target.game;
    token_provide_again(&request->token);
    if (!game_load_latest(game, request->receipt->made, &request->error) ||
        !game_require_readable(game, &request->token, &request->error))
        return false;
    request_note_asking(request);
    return answer_seated(request);
}

bool games_create(struct request *request) {
    json_t *body = request_json(request);
    return body && plan_game(&request->target, body, &request->token, &request->error) &&
           commit_game(request);
}

bool games_fork(struct request *request) {
    json_t *body = request_json(request);
    return body && plan_fork(&request->target, body, &request->token, &request->error) &&
           commit_game(request);
}

bool games_rematch(struct request *request) {
    return request_optional_json(request) &&
           plan_rematch(&request->target, request->json, &request->token, &request->error) &&
           commit_game(request);
}

bool games_pair(struct request *request) {
    struct pairing pairing;
    return request_json(request) && pairing_read(&pairing, request->json, &request->error) &&
           (request_wait_in_queue(request, pairing.table.pairing) ||
            (plan_pairing(&request->target, &pairing, &request->token, &request->error) &&
             commit_game(request)));
}

/* A record's states are many times its size, and pile up if the disk is slower than the workers. */
static bool hold_states(struct request *request) {
    return budget_hold(request, request->received + request->target.append.bytes);
}

bool games_import(struct request *request) {
    bool is_private = false;
    return input_flag(request, "private", &is_private) && rate_allows_play(request) &&
           request_json(request) &&
           record_read(&request->target, request->json, &request->token, is_private,
                       &request->error) &&
           hold_states(request) && commit_game(request);
}

bool games_export(struct request *request) {
    const struct game *game = &request->target.game;
    if (!game->is_private) request->reply.caching = CACHE_IF_UNCHANGED;
    return record_write(game, false, &request->reply.body, &request->error);
}

/* An invite shows a private game only for as long as there is a seat to take. */
bool games_get(struct request *request) {
    const struct game *game = &request->target.game;
    const char *invite = input_parameter(request, "invite");
    bool is_guest = invite && !*game->fixture.contest && !request->token.is_operator &&
                    !seating_is_party(game, &request->token);
    if (is_guest && !table_admits(game, invite, &request->error)) return false;
    return ((is_guest && game->latest.status == STATUS_WAITING) ||
            game_require_readable(game, &request->token, &request->error)) &&
           request_show_game(request, NULL);
}

bool games_delete(struct request *request) {
    return plan_deletion(&request->target, &request->token, &request->error) &&
           request_commit(request, request_answer_nothing);
}
