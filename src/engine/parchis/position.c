/* What the rules of parchís refuse in a position. */
#include "engine/parchis/parchis.h"
#include "engine/parchis/rules.h"

bool parchis_check_room(const struct race *game, int seat, int step, struct error *error) {
    struct crowd there;
    race_crowd(game, seat, step, &there);
    const char *name = race_step_name(game, seat, step);
    if (there.count >= 2)
        return invalid(error, "Three pieces are on %s, but a square holds at most 2.", name);
    if (there.count == 1 && there.list[0].seat != seat && !board_is_safe(game->board, step))
        return invalid(error, "Two colors share %s, which is not a safe square.", name);
    return true;
}

static bool check_die(const struct race *game, struct error *error) {
    int count = game->count;
    if (count > COUNT_OF_FREE_SIX)
        return invalid(error, "A count is from 1 to 7, or a bonus of 10 or 20.");
    int face = game->faces[0] ? game->faces[0] : count == COUNT_OF_FREE_SIX ? 6 : count;
    return count == parchis_count_of(game, face) ||
           invalid(error, "A roll of %d counts %d here, not %d.", face,
                   parchis_count_of(game, face), count);
}

static bool check_faces_left(const struct race *game, struct error *error) {
    const uint8_t *left = game->counts, *faces = game->faces;
    if (game->count && left[1])
        return invalid(error, "A bonus is earned by moving a face, so at most one is left.");
    if (!faces[0] || !left[0]) return true;
    int first = left[0] != faces[0];
    return (left[0] == faces[first] && (!left[1] || left[1] == faces[!first])) ||
           invalid(error, "The faces left to move must be among the dice, %d and %d.", faces[0],
                   faces[1]);
}

bool parchis_check_count(const struct race *game, struct error *error) {
    bool is_bonus = game->count == GOAL_BONUS || game->count == CAPTURE_BONUS;
    if (game->dice_count == 1) return is_bonus || check_die(game, error) || fail_in(error, "count");
    if (game->count && !is_bonus)
        return invalid_member(error, "count",
                              "With two dice, \"count\" is a bonus of 10 or 20: the faces to move "
                              "go in \"counts\".");
    return check_faces_left(game, error) || fail_in(error, "counts");
}
