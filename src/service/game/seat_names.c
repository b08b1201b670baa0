#include "service/game/seat_names.h"

#include <string.h>

_Static_assert(2 * SEATS_MAX <= ACCOUNTS_A_READ, "one read finds each seat's holder and namer");

/* A namer who typed nothing lends their player's name, as in a fork of their game. For stakes, a
 * seat bears its own player's name whatever it was given. */
static struct seat_name name_of(const struct game *game, const struct seat *seat,
                                const struct account *holder, const struct account *namer) {
    struct seat_name shown = {0};
    if (holder->is_erased) return shown;
    const char *given =
        *seat->naming.name && !namer->is_erased ? seat->naming.name : namer->player.name;
    bool yields = seat->name_yields || game_is_for_stakes(game);
    bool is_own = !*given || (yields && *holder->player.id);
    COPY_STRING(shown.name, is_own ? holder->player.name : given);
    COPY_STRING(shown.source, is_own ? holder->id : namer->id);
    COPY_STRING(shown.player, holder->player.id);
    shown.is_typed = !is_own && *seat->naming.name;
    shown.is_registered = *shown.player && strcmp(shown.name, holder->player.name) == 0;
    return shown;
}

bool seat_names_look_up(const struct game *game, enum freshness freshness,
                        struct seat_name names[SEATS_MAX], struct error *error) {
    struct account accounts[2 * SEATS_MAX] = {0};
    struct account *holders = accounts, *namers = accounts + SEATS_MAX;
    for (int i = 0; i < game->seat_count; i++) {
        COPY_STRING(holders[i].id, seat_claimant(&game->seats[i]));
        COPY_STRING(namers[i].id, game->seats[i].naming.by);
    }
    if (!lookup_accounts(accounts, 2 * SEATS_MAX, freshness, error)) return false;
    for (int i = 0; i < SEATS_MAX; i++)
        names[i] = name_of(game, &game->seats[i], &holders[i], &namers[i]);
    return true;
}
