/* Taking a seat. */
#include "service/tables/tables.h"

#include "base/member.h"
#include "service/game/load.h"
#include "service/game/setup.h"

enum { INVITE_CHARACTERS = 200 };

static bool check_invite(const struct game *game, json_t *body, struct error *error) {
    const char *invite = "";
    if (!member_required(body, "invite", error) ||
        !member_string(body, "invite", 0, INVITE_CHARACTERS, &invite, error))
        return false;
    return secret_matches(game->invite, invite) ||
           fail(error, ERROR_WRONG_INVITE, "That is not this game's invite. Ask its creator.");
}

/* The open seat that this token has claimed already, if this request repeats that. */
static int find_claim(const struct game *game, const struct token *token, int wanted) {
    seat_set held = game_seats_of(game, token);
    for (int seat = 0; seat < game->seat_count; seat++)
        if (game->seats[seat].kind == SEAT_OPEN && held & SEAT(seat) &&
            (wanted == NOBODY || wanted == seat))
            return seat;
    return NOBODY;
}

static bool find_open_seat(const struct game *game, int wanted, int *seat, struct error *error) {
    *seat = game_next_open_seat(game);
    if (*seat == NOBODY) return fail(error, ERROR_NO_OPEN_SEAT, "Every seat has been claimed.");
    if (wanted == NOBODY) return true;
    if (game->seats[wanted].kind != SEAT_OPEN || *game->seats[wanted].holder)
        return fail(error, ERROR_NO_OPEN_SEAT, "Seat %d is not open, but seat %d is.", wanted,
                    *seat);
    *seat = wanted;
    return true;
}

bool plan_join(struct change *change, json_t *body, struct token *token, int *seat,
               struct error *error) {
    const struct game *game = &change->game;
    /* Without its invite, nothing may show that a private game exists. */
    if (!check_invite(game, body, error)) return game->is_private && game_missing(game->id, error);
    int wanted = NOBODY;
    char name[sizeof game->seats->name];
    if (!member_only(body, NAMES("invite", "seat", "name"), error) ||
        !member_int(body, "seat", 0, game->seat_count - 1, &wanted, error) ||
        !setup_read_name(body, name, error) || !token_provide(token, error))
        return false;
    if ((*seat = find_claim(game, token, wanted)) != NOBODY) return true;
    if (!find_open_seat(game, wanted, seat, error) || !game_require_unfrozen(game, error))
        return false;
    change_join(change, *seat, token, *name ? name : NULL);
    return true;
}
