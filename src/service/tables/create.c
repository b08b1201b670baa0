/* New games. */
#include "service/tables/tables.h"

#include "base/member.h"
#include "service/game/history.h"
#include "service/game/rated.h"
#include "service/game/seating.h"
#include "service/game/setup.h"
#include "service/play/unasked.h"
#include "service/tables/challenge.h"
#include "service/tables/metadata.h"
#include "store/metadata.h"

static bool find_guest(const json_t *seat, struct account *guest, struct error *error) {
    const char *id = member_text(seat, "player");
    return !id || (account_find_player(guest, id, error) &&
                   ((*guest->id && !guest->is_banned) ||
                    invalid_member(error, "player", "There is no player \"%s\".", id)));
}

static bool find_guests(const struct game *game, json_t *body, struct account guests[],
                        struct error *error) {
    for (int seat = 0; seat < game->seat_count; seat++)
        if (game->seats[seat].kind == SEAT_OPEN &&
            !find_guest(json_array_get(member_get(body, "seats"), seat), &guests[seat], error))
            return error->code == ERROR_INVALID_REQUEST && fail_at_item(error, "seats", seat);
    return true;
}

/* Creates the game that has been read from this body, and reserves the seats that name a player. */
static bool set_table(struct game_change *change, struct game *game, json_t *body,
                      const struct seat_name kept[], struct token *token, struct error *error) {
    struct account guests[SEATS_MAX] = {0};
    if (!metadata_read(body, &change->metadata, error) || !find_guests(game, body, guests, error) ||
        !token_provide(token, error) || !rated_check_seats(game, guests, token, error) ||
        !challenge_prepare(change, game, guests, token, error))
        return false;
    game->has_metadata = change->metadata.size;
    game_copy(&change->game, game);
    change_create(change, token, kept);
    if (game->has_metadata)
        append_metadata(&change->append, change->game.number, token->account.id,
                        change->metadata.data);
    for (int seat = 0; seat < game->seat_count; seat++) {
        struct holder deed = deed_of(RESERVED, seat, &guests[seat]);
        deed.is_auto = game->seats[seat].is_auto;
        if (*guests[seat].id) change_seat(change, deed);
    }
    plan_first_turns(change);
    return true;
}

bool plan_game(struct game_change *change, json_t *body, struct token *token, struct error *error) {
    struct game game = {.origin = member_get(body, "position") ? ORIGIN_POSITION : ORIGIN_NEW};
    const char *const *members = NAMES("ruleset", "seats", "preset", "options", "position", "seed",
                                       "rated", "metadata", SETUP_TERMS);
    if (!member_only(body, members, error) || !setup_read(&game, body, "position", error))
        return false;
    if (game.origin == ORIGIN_POSITION && match_standing(&game.latest).turn == NOBODY)
        return invalid_member(error, "position",
                              "That game is already won or over; start from an earlier state.");
    return set_table(change, &game, body, NULL, token, error);
}

/* A fork is a new game whose position is one of its parent's states. */
static bool read_fork(struct game *game, const struct game *parent, json_t *body,
                      struct error *error) {
    json_t *snapshot = history_snapshot(parent, game->parent_seq, error);
    if (!snapshot) return false;
    json_t *request =
        json_pack("{s:s, s:o, s:o, s:b, s:O?}", "ruleset", parent->latest.ruleset->name, "options",
                  game_options_json(parent), "seats", setup_seats_to_copy(parent, NULL), "private",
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

bool plan_fork(struct game_change *change, json_t *body, struct token *token, struct error *error) {
    const struct game *parent = &change->game;
    struct game game = {.origin = ORIGIN_FORK};
    if (!game_require_copyable(parent, error) ||
        !member_only(body, NAMES("seq", "seats", "seed", "metadata", SETUP_TERMS), error) ||
        !member_required(body, "seq", error) ||
        !member_int(body, "seq", 0, parent->latest.seq, &game.parent_seq, error))
        return false;
    json_t *seats = NULL;
    struct seat_name names[SEATS_MAX];
    COPY_STRING(game.parent, parent->id);
    return member_array(body, "seats", parent->seat_count, parent->seat_count, &seats, error) &&
           read_fork(&game, parent, body, error) &&
           (seats || seat_names_look_up(parent, AS_STORED, names, error)) &&
           set_table(change, &game, body, seats ? NULL : names, token, error);
}
