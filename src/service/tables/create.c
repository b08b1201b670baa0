/* New games. */
#include "service/tables/tables.h"

#include "base/member.h"
#include "service/game/history.h"
#include "service/game/setup.h"

bool plan_game(struct change *change, json_t *body, struct token *token, struct error *error) {
    struct game *game = &change->game;
    const char *const *members =
        NAMES("ruleset", "seats", "options", "position", "seed", "private", "turn_seconds");
    if (!member_only(body, members, error) || !setup_read(game, body, "position", error))
        return false;
    game->origin = member_get(body, "position") ? ORIGIN_POSITION : ORIGIN_NEW;
    if (game->origin == ORIGIN_POSITION &&
        game->ruleset->standing(&game->latest.state).turn == NOBODY)
        return invalid_member(error, "position",
                              "That game is already won or over; start from an earlier state.");
    if (!token_provide(token, error)) return false;
    change_create(change, token);
    return true;
}

/* A fork is a new game whose position is one of its parent's states. */
static bool read_fork(struct game *game, const struct game *parent, json_t *body,
                      struct error *error) {
    json_t *snapshot = history_snapshot(parent, game->parent_seq, error);
    if (!snapshot) return false;
    json_t *request =
        json_pack("{s:s, s:o, s:o, s:b, s:O?}", "ruleset", parent->ruleset->name, "options",
                  game_options_json(parent), "seats", setup_seats_to_copy(parent), "private",
                  parent->is_private, "position", member_get(snapshot, "state"));
    const char *name;
    json_t *value;
    json_object_foreach (body, name, value)
        if (!json_is_null(value)) json_object_set(request, name, value);
    bool is_sound = setup_read(game, request, "position", error);
    json_decref(snapshot);
    json_decref(request);
    return is_sound;
}

bool plan_fork(struct change *change, json_t *body, struct token *token, struct error *error) {
    const struct game *parent = &change->game;
    struct game game = {.origin = ORIGIN_FORK};
    if (!game_require_started(parent, error) || !game_require_no_secrets(parent, error) ||
        !member_only(body, NAMES("seq", "seats", "seed", "private", "turn_seconds"), error) ||
        !member_required(body, "seq", error) ||
        !member_int(body, "seq", 0, parent->latest.seq, &game.parent_seq, error))
        return false;
    json_t *seats = NULL;
    if (!member_array(body, "seats", parent->seat_count, parent->seat_count, &seats, error) ||
        !read_fork(&game, parent, body, error) || !token_provide(token, error))
        return false;
    COPY_STRING(game.parent, parent->id);
    game_copy(&change->game, &game);
    change_create(change, token);
    return true;
}
