#include "service/game/rated.h"

#include "service/game/no_shows.h"
#include "service/game/seating.h"

#include <string.h>

bool rated_check_dice(const struct game *game, struct error *error) {
    return !match_has_manual_dice(&game->latest) ||
           invalid_member(error, "dice",
                          "In rated games and contests the server rolls the dice.") ||
           fail_in(error, "options");
}

bool rated_check_terms(const struct game *game, struct error *error) {
    if (!game->is_rated) return true;
    if (game->seed_is_public)
        return invalid_member(error, "seed", "A rated game has a secret seed: leave \"seed\" out.");
    if (game->origin != ORIGIN_NEW)
        return invalid_member(error, "position",
                              "A rated game has the usual start: leave \"position\" out.");
    return rated_check_dice(game, error) &&
           (game->turn_seconds ||
            invalid_member(error, "turn_seconds",
                           "A rated game has a clock: give \"turn_seconds\"."));
}

bool rated_refuse_cpu(struct error *error) {
    return invalid_member(error, "kind", "A rated game has no CPUs, only registered players.");
}

static bool check_seat(const struct game *game, int seat, const char *const claimants[],
                       struct error *error) {
    if (game->seats[seat].kind == SEAT_CPU) return rated_refuse_cpu(error);
    for (int earlier = 0; *claimants[seat] && earlier < seat; earlier++)
        if (strcmp(claimants[earlier], claimants[seat]) == 0)
            return invalid_member(error, game->seats[seat].kind == SEAT_HUMAN ? "kind" : "player",
                                  "In a rated game a player has one seat, but seats %d and %d "
                                  "would be the same token's. Make one \"open\" to another.",
                                  earlier, seat);
    return true;
}

static bool admit_player(const struct game *game, const struct token *token, struct error *error) {
    return token_require_player(token, error) &&
           no_shows_admit(game, &token->account.player, error);
}

bool rated_check_seats(const struct game *game, const struct account guests[],
                       const struct token *creator, struct error *error) {
    const char *claimants[SEATS_MAX];
    bool has_seat = false;
    for (int seat = 0; game->is_rated && seat < game->seat_count; seat++) {
        bool is_own = game->seats[seat].kind == SEAT_HUMAN;
        has_seat |= is_own;
        claimants[seat] = is_own ? creator->account.id : guests[seat].id;
        if (!check_seat(game, seat, claimants, error)) return fail_at_item(error, "seats", seat);
    }
    return !has_seat || admit_player(game, creator, error);
}

bool rated_admits(const struct game *game, const struct token *token, struct error *error) {
    if (!game->is_rated) return true;
    if (game_seats_of(game, token) || seating_reserved_for(game, token))
        return fail(error, ERROR_NO_OPEN_SEAT,
                    "In a rated game a player has one seat, and that token has its own already.");
    return admit_player(game, token, error);
}
