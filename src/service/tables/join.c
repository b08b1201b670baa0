/* Taking a seat. */
#include "service/tables/tables.h"

#include "base/member.h"
#include "base/name.h"
#include "service/game/load.h"
#include "service/game/rated.h"
#include "service/game/seating.h"
#include "service/game/setup.h"
#include "service/play/unasked.h"
#include "service/tables/challenge.h"

enum { INVITE_CHARACTERS = 200 };

bool claim_read(struct claim *claim, json_t *body, struct error *error) {
    *claim = (struct claim){.sets_auto = member_get(body, "auto")};
    return setup_read_name(body, claim->name, error) &&
           member_bool(body, "auto", &claim->is_auto, error);
}

/* The first free seat that bears this name, which may be none. */
static int find_named(const struct game *game, const char *name) {
    for (int seat = 0; seat < game->seat_count; seat++)
        if (seating_free(game) & SEAT(seat) && names_share_key(game->seats[seat].naming.name, name))
            return seat;
    return NOBODY;
}

static int first_of(seat_set seats) {
    return seats ? __builtin_ctz(seats) : NOBODY;
}

int claim_choose(const struct game *game, const struct claim *claim, const struct token *token) {
    int seat = find_named(game, *claim->name ? claim->name : token->account.player.name);
    if (seat == NOBODY) seat = find_named(game, "");
    return seat == NOBODY ? first_of(seating_free(game)) : seat;
}

void plan_claim(struct game_change *change, seat_set seats, const struct claim *claim,
                const struct token *token) {
    for (; seats; seats &= seats - 1) {
        struct holder deed = deed_of(TOOK, first_of(seats), &token->account);
        if (!game_is_for_stakes(&change->game))
            deed = deed_with_name(deed, claim->name, &token->account);
        deed.is_auto = claim->sets_auto ? claim->is_auto : change->game.seats[deed.seat].is_auto;
        change_seat(change, deed);
    }
    plan_first_turns(change);
}

/* Without its invite, nothing may show that a private game exists. */
bool table_admits(const struct game *game, const char *invite, struct error *error) {
    if (game->is_open_to_anyone || secret_matches(game->invite, invite)) return true;
    return game->is_private ? game_missing(game->id, error)
                            : fail(error, ERROR_WRONG_INVITE,
                                   "That is not this game's invite. Ask its creator.");
}

static bool check_invite(const struct game *game, json_t *body, struct error *error) {
    const char *invite = "";
    if ((game->is_open_to_anyone || member_required(body, "invite", error)) &&
        member_string(body, "invite", 0, INVITE_CHARACTERS, &invite, error))
        return table_admits(game, invite, error);
    return game->is_private && game_missing(game->id, error);
}

static bool refuse_seat(const struct game *game, int wanted, struct error *error) {
    if (!game_has_open_seat(game))
        return fail(error, ERROR_NO_OPEN_SEAT, "Every seat has been claimed.");
    if (!seating_free(game))
        return fail(error, ERROR_NO_OPEN_SEAT, "Every open seat is reserved for somebody else.");
    return fail(error, ERROR_NO_OPEN_SEAT, "Seat %d is not open, but seat %d is.", wanted,
                first_of(seating_free(game)));
}

static bool find_free_seat(const struct game *game, const struct claim *claim,
                           const struct token *token, int *seat, struct error *error) {
    if (seating_has_removed(game, token))
        return fail(error, ERROR_WRONG_TOKEN,
                    "The table's creator has removed that token from it.");
    if (!rated_admits(game, token, error)) return false;
    for (int i = 0; game->is_open_to_anyone && i < game->seat_count; i++)
        if (!challenge_require_unblocked(seat_claimant(&game->seats[i]), token, error))
            return false;
    if (*seat == NOBODY) *seat = claim_choose(game, claim, token);
    return (*seat != NOBODY && seating_free(game) & SEAT(*seat)) || refuse_seat(game, *seat, error);
}

/* The seats that a token has claimed, or that are reserved for it, are its own with no invite. */
bool plan_join(struct game_change *change, json_t *body, struct token *token, int *seat,
               struct error *error) {
    const struct game *game = &change->game;
    seat_set claimed = seating_claimed_by(game, token),
             own = claimed | seating_reserved_for(game, token);
    struct claim claim;
    *seat = NOBODY;
    if ((!own && !check_invite(game, body, error)) ||
        !member_only(body, NAMES("invite", "seat", "name", "auto"), error) ||
        !member_int(body, "seat", 0, game->seat_count - 1, seat, error) ||
        !claim_read(&claim, body, error) || !token_provide(token, error))
        return false;
    seat_set seats = *seat == NOBODY ? own : own & SEAT(*seat);
    if (!seats) {
        if (!check_invite(game, body, error) || !find_free_seat(game, &claim, token, seat, error))
            return false;
        seats = SEAT(*seat);
    }
    *seat = first_of(seats);
    if (!(seats & ~claimed)) return true;
    if (!game_require_unfrozen(game, error)) return false;
    plan_claim(change, seats & ~claimed, &claim, token);
    return true;
}
