/* Playing again with the same people. */
#include "service/tables/tables.h"

#include "base/member.h"
#include "service/game/load.h"
#include "service/game/seating.h"
#include "service/game/setup.h"
#include "service/play/action.h"
#include "service/tables/challenge.h"

#include <string.h>

/* The old game's creator keeps the seats that they held from its start, if they ask first. Every
 * other person's seat is open, and is then reserved for them. */
static json_t *seats_json(const struct game *old, const struct claim *claim,
                          const struct token *token) {
    json_t *seats = json_array();
    for (int i = 0; i < old->seat_count; i++) {
        const struct seat *seat = &old->seats[i];
        bool is_own = seat->kind == SEAT_HUMAN && game_is_creator(old, token);
        json_t *json = is_own || seat->kind == SEAT_CPU ? setup_seat_json(seat, "")
                                                        : json_pack("{s:s}", "kind", "open");
        if (is_own)
            member_put(json, "auto",
                       json_boolean(claim->sets_auto ? claim->is_auto : seat->is_auto));
        json_array_append_new(seats, json);
    }
    return seats;
}

/* From the usual start, since an arranged one would bring the same hands. */
static bool read_table(struct game *game, const struct game *old, json_t *seats,
                       struct error *error) {
    json_t *request =
        json_pack("{s:s, s:o, s:o, s:b, s:o*, s:o*, s:o*}", "ruleset", old->latest.ruleset->name,
                  "options", game_options_json(old), "seats", seats, "private", old->is_private,
                  "wait_seconds", member_positive(old->wait_seconds), "turn_seconds",
                  member_positive(old->turn_seconds), "timeouts", member_positive(old->timeouts));
    bool is_sound =
        game_require_unfrozen(old, error) && setup_read(game, request, "position", error);
    json_decref(request);
    game->is_open_to_anyone = old->is_open_to_anyone;
    game->is_rated = old->is_rated;
    COPY_STRING(game->rematch_of, old->id);
    return is_sound;
}

static void reserve_seats(struct game_change *change, const struct game *old,
                          const struct seat_name names[]) {
    for (int i = 0; i < old->seat_count; i++) {
        const struct seat *seat = &old->seats[i];
        struct holder deed = {.seat = i,
                              .deed = RESERVED,
                              .account = seat->holder,
                              .is_auto = seat->is_auto,
                              .player_id = text_or_null(seat->player)};
        if (change->game.seats[i].kind == SEAT_OPEN)
            change_seat(change, change_with_name(change, deed, &names[i]));
    }
}

static bool check_guests(const struct game *old, const struct token *token, struct error *error) {
    struct account guests[SEATS_MAX] = {0};
    for (int i = 0; i < old->seat_count; i++) COPY_STRING(guests[i].id, old->seats[i].holder);
    if (!lookup_accounts(guests, old->seat_count, AS_STORED, error)) return false;
    for (int i = 0; i < old->seat_count; i++) {
        if (guests[i].is_erased || guests[i].is_banned)
            return fail(error, ERROR_NO_OPEN_SEAT,
                        "Whoever had seat %d no longer plays on this server.", i);
        if (!challenge_require_unblocked(guests[i].id, token, error)) return false;
    }
    return true;
}

/* A player's own name needs no keeping, since the same people come. */
static bool find_kept_names(const struct game *old, struct seat_name names[SEATS_MAX],
                            struct error *error) {
    if (!seat_names_look_up(old, AS_STORED, names, error)) return false;
    for (int i = 0; i < old->seat_count; i++)
        if (strcmp(names[i].source, old->seats[i].holder) == 0 && !names[i].is_typed)
            *names[i].name = '\0';
    return true;
}

static bool set_table(struct game_change *change, const struct claim *claim,
                      const struct token *token, struct error *error) {
    struct game old = {0}, game = {0};
    struct seat_name names[SEATS_MAX], at_first[SEATS_MAX] = {0};
    if (!check_guests(&change->game, token, error) ||
        !find_kept_names(&change->game, names, error) ||
        !read_table(&game, &change->game, seats_json(&change->game, claim, token), error))
        return false;
    game_copy(&old, &change->game);
    game_copy(&change->game, &game);
    for (int i = 0; i < game.seat_count; i++)
        if (game.seats[i].kind != SEAT_OPEN)
            at_first[i] = names[i]; /* the others go with their guests */
    change_create(change, token, at_first);
    reserve_seats(change, &old, names);
    plan_claim(change, seating_reserved_for(&change->game, token), claim, token);
    change_tell_parties(&change->append, &old);
    game_free(&old);
    return true;
}

static bool join_table(struct game_change *change, const struct game *table,
                       const struct claim *claim, const struct token *token, struct error *error) {
    seat_set due = seating_reserved_for(table, token) & ~game_seats_of(table, token);
    if (!seating_is_party(table, token))
        return fail(error, ERROR_NO_OPEN_SEAT, "The rematch no longer has a seat for that token.");
    if (due && !game_require_unfrozen(table, error)) return false;
    game_copy(&change->game, table);
    if (due) plan_claim(change, due, claim, token);
    return true;
}

bool plan_rematch(struct game_change *change, json_t *body, const struct token *token,
                  struct error *error) {
    const struct game *old = &change->game;
    struct claim claim;
    if (!plan_require_seat(old, token, error) || !member_only(body, NAMES("auto"), error) ||
        !claim_read(&claim, body, error))
        return false;
    if (old->latest.status != STATUS_FINISHED)
        return fail(error, ERROR_GAME_IN_PROGRESS,
                    "The game is not over. Ask for a rematch when it is.");
    if (!*old->rematch) return set_table(change, &claim, token, error);
    struct game table = {0};
    bool is_planned =
        game_load_latest(&table, old->rematch, error)
            ? join_table(change, &table, &claim, token, error)
            : error->code == ERROR_NOT_FOUND && set_table(change, &claim, token, error);
    game_free(&table);
    return is_planned;
}
