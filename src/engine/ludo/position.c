/* What the rules of Ludo refuse in a position. */
#include "engine/ludo/ludo.h"

bool ludo_check_room(const struct race *game, int seat, int step, struct error *error) {
    struct crowd there;
    race_crowd(game, seat, step, &there);
    return !there.count || there.list[0].seat == seat || board_is_safe(game->board, step) ||
           invalid(error, "Two colors share %s, which is not a safe square.",
                   race_step_name(game, seat, step));
}

bool ludo_check_count(const struct race *game, struct error *error) {
    int face = game->faces[0];
    if (game->count > DIE_FACES)
        return invalid_member(error, "count", "In Ludo a count is a face, from 1 to 6.");
    return !face || game->count == face ||
           invalid_member(error, "count", "A roll of %d counts %d, not %d.", face, face,
                          game->count);
}
