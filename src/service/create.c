/* New games. */
#include "service/plan.h"

#include "base/member.h"
#include "service/setup.h"

bool plan_game(struct change *change, json_t *body, struct token *token, struct error *error) {
    struct game *game = &change->game;
    const char *const *members =
        NAMES("ruleset", "seats", "options", "position", "seed", "private", "turn_seconds");
    if (!member_only(body, members, error) || !setup_read(game, body, error)) return false;
    game->origin = member_get(body, "position") ? ORIGIN_POSITION : ORIGIN_NEW;
    if (game->origin == ORIGIN_POSITION && game->ruleset->standing(&game->state).turn == NOBODY)
        return invalid_member(error, "position",
                              "That game is already won or over; start from an earlier state.");
    if (!token_provide(token, error)) return false;
    change_create(change, token);
    return true;
}
