#include "service/play/action.h"

#include "base/member.h"
#include "service/game/history.h"
#include "service/play/unasked.h"

#include <limits.h>
#include <string.h>

enum { LATEST = -1, ID_CHARACTERS = 100 };

bool plan_require_seat(const struct game *game, const struct token *token, struct error *error) {
    return token_require(token, error) &&
           (game_seats_of(game, token) ||
            fail(error, ERROR_WRONG_TOKEN,
                 "That token holds no seat in this game. Use the one that you were given on "
                 "creating or joining it."));
}

/* An action for an earlier state succeeds only if it is the one that was taken there, so that a
 * client can safely repeat a request. */
static bool check_repeat(const struct game *game, seat_set seats, const char *id, int seq,
                         struct error *error) {
    json_t *next = NULL;
    if (seq < game->latest.seq && !(next = history_snapshot(game, seq + 1, error))) return false;
    json_t *last = member_get(next, "last");
    const char *action = member_text(last, "action");
    size_t seat = (size_t)json_integer_value(member_get(last, "seat"));
    bool is_repeat = action && strcmp(action, id) == 0 && seats & SEAT(seat % SEATS_MAX);
    json_decref(next);
    return is_repeat ||
           fail(error, ERROR_STALE_STATE,
                "The latest state is %d, not %d. GET the game's /state and choose again.",
                game->latest.seq, seq);
}

static bool check_turn(const struct game *game, seat_set seats, struct error *error) {
    if (!(seats & SEAT(game->latest.turn)))
        return fail(error, ERROR_NOT_YOUR_TURN,
                    "Seat %d is on turn, and your token does not hold it. To wait for the next "
                    "state, GET the game's /state?after=%d.",
                    game->latest.turn, game->latest.seq);
    return !game_awaits_cpu(game) ||
           fail(error, ERROR_NOT_YOUR_TURN, "Seat %d has resigned, and a CPU now plays it.",
                game->latest.turn);
}

/* Other members are let through, so that an action from the list can be posted back as it is. */
static bool read_body(json_t *body, const char **id, int *seq, struct error *error) {
    if (!json_is_object(body))
        return invalid(error, "Send a JSON object, such as {\"id\":\"roll\",\"seq\":0}.");
    return member_required(body, "id", error) &&
           member_string(body, "id", 1, ID_CHARACTERS, id, error) &&
           member_int(body, "seq", 0, INT_MAX - 1, seq, error);
}

bool plan_action(struct game_change *change, json_t *body, const struct token *token, int *seq,
                 struct error *error) {
    const struct game *game = &change->game;
    seat_set seats = game_seats_of(game, token);
    const char *id = "";
    int from = LATEST;
    if (!read_body(body, &id, &from, error) || !game_require_started(game, error)) return false;
    if (from == LATEST) from = game->latest.seq;
    *seq = from + 1;
    if (from != game->latest.seq) return check_repeat(game, seats, id, from, error);
    struct action action;
    if (!game_require_playable(game, error) || !check_turn(game, seats, error) ||
        !match_find_action(&game->latest, id, &action, error))
        return false;
    struct step step = step_of(game, action, BY_PLAYER);
    change_step(change, &step);
    plan_quick_turns(change);
    return true;
}

bool plan_resignation(struct game_change *change, json_t *body, const struct token *token,
                      struct error *error) {
    const struct game *game = &change->game;
    seat_set held = game_seats_of(game, token);
    int seat = __builtin_popcount(held) == 1 ? __builtin_ctz(held) : NOBODY;
    if (!member_only(body, NAMES("seat"), error) ||
        !member_int(body, "seat", 0, game->seat_count - 1, &seat, error))
        return false;
    if (seat == NOBODY)
        return invalid_member(error, "seat", "Your token holds several seats: say which resigns.");
    if (!(held & SEAT(seat)))
        return fail(error, ERROR_WRONG_TOKEN, "That token does not hold seat %d.", seat);
    if (game->latest.resigned & SEAT(seat)) return true;
    if (!game_require_playable(game, error)) return false;
    change_step(change, &(struct step){.seat = seat, .by = BY_PLAYER, .resigns = true});
    return true;
}
