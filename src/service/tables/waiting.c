/* Changing a table while it waits: leaving it, setting a seat anew, and cancelling it, as the
 * operator may any game. */
#include "service/tables/tables.h"

#include "base/member.h"
#include "service/game/rated.h"
#include "service/game/result.h"
#include "service/game/seating.h"
#include "service/game/setup.h"
#include "service/play/unasked.h"
#include "service/tables/challenge.h"

#include <string.h>

/* Bounded, since every deed is read whenever the game is. */
enum { DEEDS_MAX = 250 };

static bool require_waiting(const struct game *game, struct error *error) {
    return game->latest.status == STATUS_WAITING ||
           fail(error, ERROR_GAME_IN_PROGRESS,
                "The game has started, so its seats stay as they are. A seat may still resign.");
}

static bool require_creator(const struct game *game, const struct token *token,
                            struct error *error) {
    return token_require(token, error) &&
           (game_is_creator(game, token) || token->is_operator ||
            fail(error, ERROR_WRONG_TOKEN,
                 "That takes the token of the table's creator. A guest may leave."));
}

static bool is_deserted(const struct game *game) {
    return !*game->creator && seating_free(game) == SEAT(game->seat_count) - 1;
}

static bool refuse_leaving(const struct game *game, const struct token *token,
                           struct error *error) {
    return fail(error, ERROR_WRONG_TOKEN, "That token has claimed no seat at this table.%s",
                game_is_creator(game, token) ? " Its creator cancels it with DELETE." : "");
}

static void free_seat(struct game_change *change, int number, const char *deed) {
    const struct seat seat = change->game.seats[number];
    change_seat(change,
                (struct holder){.seat = number, .deed = deed, .account = seat_claimant(&seat)});
}

void plan_free_seats(struct game_change *change, seat_set seats) {
    for (int seat = 0; seat < change->game.seat_count; seat++)
        if (seats & SEAT(seat)) free_seat(change, seat, FREED);
}

void plan_vacating(struct game_change *change, seat_set seats) {
    plan_free_seats(change, seats);
    if (is_deserted(&change->game) || change->game.deeds > DEEDS_MAX) change_drop(change);
}

/* A table is cancelled when somebody with a reserved seat leaves it, or when the creator of a
 * rematch does. */
bool plan_leaving(struct game_change *change, json_t *body, const struct token *token,
                  struct error *error) {
    const struct game *game = &change->game;
    if (!token_require(token, error) || !member_only(body, NAMES(NULL), error)) return false;
    if (!seating_is_party(game, token)) return refuse_leaving(game, token, error);
    if (!require_waiting(game, error)) return false;
    seat_set reserved = seating_reserved_for(game, token);
    seat_set own = reserved | seating_claimed_by(game, token);
    bool is_creator = game_is_creator(game, token),
         ends = reserved || (*game->rematch_of && is_creator);
    if (!own && !ends) return refuse_leaving(game, token, error);
    plan_vacating(change, own);
    if (ends && !change->is_dropped) change_drop(change);
    if (ends && !is_creator) challenge_decline(change, token);
    return true;
}

static bool read_new_seat(const struct game *game, json_t *body, struct seat *seat,
                          struct error *error) {
    bool is_cpu = false;
    if (!member_only(body, NAMES("kind", "level"), error) ||
        !member_required(body, "kind", error) ||
        !member_either(body, "kind", NAMES("open", "cpu"), &is_cpu, error))
        return false;
    if (is_cpu && game->is_rated) return rated_refuse_cpu(error);
    seat->kind = is_cpu ? SEAT_CPU : SEAT_OPEN;
    return setup_read_level(game->latest.ruleset, body, seat, error);
}

static bool find_seat(const struct game *game, const char *text, int *seat, struct error *error) {
    long long number;
    if (!text_to_number(text, 0, game->seat_count - 1, &number))
        return fail(error, ERROR_NOT_FOUND, "There is no seat \"%s\": this game has seats 0 to %d.",
                    text, game->seat_count - 1);
    *seat = (int)number;
    return game->seats[*seat].at_first.is_open ||
           fail(error, ERROR_NO_OPEN_SEAT, "Seat %d was not created open, so it cannot be changed.",
                *seat);
}

bool plan_reseating(struct game_change *change, const char *seat, json_t *body,
                    const struct token *token, struct error *error) {
    const struct game *game = &change->game;
    struct seat wanted = {0};
    int number;
    if (!require_creator(game, token, error) || !require_waiting(game, error) ||
        !find_seat(game, seat, &number, error) || !read_new_seat(game, body, &wanted, error) ||
        !game_require_unfrozen(game, error))
        return false;
    bool is_free = seating_free(game) & SEAT(number);
    if (wanted.kind == SEAT_OPEN ? is_free : wanted.level == game->seats[number].level) return true;
    if (game->deeds > DEEDS_MAX)
        return fail(error, ERROR_NO_OPEN_SEAT,
                    "A table's seats may change %d times. Cancel it, and set another.", DEEDS_MAX);
    const char *holder = game->seats[number].holder;
    bool is_guest = *holder && strcmp(holder, game->creator) != 0; /* who may not come back */
    if (!is_free) free_seat(change, number, is_guest ? REMOVED : FREED);
    if (wanted.kind == SEAT_CPU)
        change_seat(change,
                    (struct holder){
                        .seat = number, .deed = TO_CPU, .account = "", .level = wanted.level_name});
    plan_first_turns(change);
    return true;
}

bool plan_deletion(struct game_change *change, const struct token *token, struct error *error) {
    const struct game *game = &change->game;
    if (!require_creator(game, token, error) ||
        (!token->is_operator && !require_waiting(game, error)))
        return false;
    change_drop(change);
    if (*game->fixture.contest && !result_is_due(game)) result_append_void(&change->append, game);
    return true;
}
