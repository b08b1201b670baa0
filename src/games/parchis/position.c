/* Reading a parchís position, and refusing one that breaks the rules or contradicts itself. */
#include "base/member.h"
#include "games/parchis/parchis.h"
#include "games/parchis/rules.h"

/* The pieces that are still to be read wait at home, so each square is checked as it fills. */
static bool check_room(const struct parchis *game, int seat, int step, struct error *error) {
    int color = game->colors[seat], pieces = 0;
    for (int other = 0; other <= seat; other++)
        for (int piece = 0; piece < PIECES; piece++)
            pieces +=
                board_step_seen_by(color, game->colors[other], game->steps[other][piece]) == step;
    const char *name = board_step_name(color, step);
    if (pieces >= 2)
        return invalid(error, "Three pieces are on %s, but a square holds at most 2.", name);
    if (pieces == 1 && !parchis_pieces_at(game, seat, step) && !board_is_safe(step))
        return invalid(error, "Two colors share %s, which is not a safe square.", name);
    return true;
}

static bool read_piece(struct parchis *game, int seat, int piece, const json_t *name,
                       struct error *error) {
    int place = names_find(board_place_names, json_string_value(name));
    if (place < 0)
        return invalid(error, "A piece is at \"home\", on \"track-1\" to \"track-68\", on "
                              "\"stair-1\" to \"stair-7\", or at \"goal\".");
    int color = game->colors[seat], step = board_step(color, place);
    if (step < 0)
        return invalid(error, "A %s piece never reaches %s: it turns onto its stair after %s.",
                       board_color_names[color], board_place_names[place],
                       board_step_name(color, STEP_STAIR - 1));
    if (!check_room(game, seat, step, error)) return false;
    game->steps[seat][piece] = step;
    return true;
}

static bool read_player(struct parchis *game, int seat, json_t *player, struct error *error) {
    int chosen = game->colors[seat];
    json_t *pieces = NULL;
    if (!member_only(player, NAMES("color", "pieces"), error) ||
        !member_required(player, "color", error) || !member_required(player, "pieces", error) ||
        !member_array(player, "pieces", PIECES, PIECES, &pieces, error))
        return false;
    if (!options_read_item(parchis_options, "colors", game, seat, member_get(player, "color"),
                           error))
        return fail_in(error, "color");
    if (game->seats && game->colors[seat] != chosen)
        return invalid_member(error, "color", "The option \"colors\" makes seat %d %s, not %s.",
                              seat, board_color_names[chosen],
                              board_color_names[game->colors[seat]]);
    for (int piece = 0; piece < PIECES; piece++)
        if (!read_piece(game, seat, piece, json_array_get(pieces, piece), error)) {
            error_prefix_index(error, piece);
            return fail_in(error, "pieces");
        }
    return true;
}

/* The game has seats already only if the options gave colours, which must then agree. */
static bool read_players(struct parchis *game, json_t *players, struct error *error) {
    int seats = (int)json_array_size(players);
    if (game->seats && game->seats != seats)
        return invalid(error, "The option \"colors\" names %d players, but the position has %d.",
                       game->seats, seats);
    for (int seat = 0; seat < seats; seat++)
        if (!read_player(game, seat, json_array_get(players, seat), error))
            return fail_at(error, seat);
    game->seats = seats;
    return true;
}

/* Unless it is given, the last to arrive on a full exit is the last that the position lists. */
static bool read_arrival(struct parchis *game, int seat, json_t *json, struct error *error) {
    struct piece there[2];
    bool is_full = parchis_occupants(game, seat, STEP_EXIT, there) == 2;
    if (is_full) game->last_arrivals[seat] = there[1];
    if (!json || json_is_null(json)) return true;
    int owner = 0, number = 0;
    if (!member_only(json, NAMES("seat", "piece"), error) ||
        !member_required(json, "seat", error) || !member_required(json, "piece", error) ||
        !member_int(json, "seat", 0, game->seats - 1, &owner, error) ||
        !member_int(json, "piece", 0, PIECES - 1, &number, error))
        return false;
    game->last_arrivals[seat] = (struct piece){owner, number};
    return board_step_seen_by(game->colors[seat], game->colors[owner],
                              game->steps[owner][number]) == STEP_EXIT ||
           invalid(error, "That piece is not on the exit of seat %d.", seat);
}

static bool read_arrivals(struct parchis *game, json_t *position, struct error *error) {
    json_t *arrivals = NULL;
    if (!member_array(position, "last_arrivals", game->seats, game->seats, &arrivals, error))
        return false;
    for (int seat = 0; seat < game->seats; seat++)
        if (!read_arrival(game, seat, json_array_get(arrivals, seat), error)) {
            error_prefix_index(error, seat);
            return fail_in(error, "last_arrivals");
        }
    return true;
}

static bool read_turn(struct parchis *game, json_t *position, struct error *error) {
    int phase = PARCHIS_ROLLING, turn = 0, die = 0, count = 0, last_moved = NO_PIECE;
    if (!member_choice(position, "phase", parchis_phase_names, &phase, error) ||
        (phase != PARCHIS_OVER && !member_required(position, "turn", error)) ||
        (phase == PARCHIS_MOVING && !member_required(position, "count", error)) ||
        !member_int(position, "turn", 0, game->seats - 1, &turn, error) ||
        !member_int(position, "die", 1, DIE_FACES, &die, error) ||
        !member_int(position, "count", 1, CAPTURE_BONUS, &count, error) ||
        !member_int(position, "last_moved", 0, PIECES - 1, &last_moved, error))
        return false;
    int sixes = phase == PARCHIS_MOVING && (die == 6 || count == 6 || count == 7);
    if (!member_int(position, "sixes", 0, 2, &sixes, error)) return false;
    game->phase = phase;
    game->turn = turn;
    game->die = die;
    game->count = count;
    game->sixes = sixes;
    game->last_moved = last_moved;
    return true;
}

static bool find_winner(struct parchis *game, struct error *error) {
    int winners = 0;
    for (int seat = 0; seat < game->seats; seat++) {
        if (parchis_pieces_at(game, seat, STEP_GOAL) < PIECES) continue;
        if (game->phase != PARCHIS_OVER || winners++)
            return invalid_member(error, "players",
                                  "This game is already won: %s has 4 pieces at the goal.",
                                  board_color_names[game->colors[seat]]);
        game->turn = seat;
    }
    if (game->phase == PARCHIS_OVER && !winners)
        return invalid_member(error, "phase",
                              "The game is not over: nobody has 4 pieces at the goal.");
    return true;
}

static bool check_count(const struct parchis *game, struct error *error) {
    int count = game->count;
    if (game->phase != PARCHIS_MOVING)
        return !count || invalid(error, "There is a count only in phase \"move\".");
    if (count != GOAL_BONUS && count != CAPTURE_BONUS) {
        if (count > 7) return invalid(error, "A count is from 1 to 7, or a bonus of 10 or 20.");
        int face = game->die ? game->die : count == 7 ? 6 : count;
        if (count != parchis_count_of(game, face))
            return invalid(error, "A roll of %d counts %d here, not %d.", face,
                           parchis_count_of(game, face), count);
    }
    return parchis_can_move(game) ||
           invalid(error, "No piece can move %d, so that count would be lost at once.", count);
}

static bool check_sixes(const struct parchis *game, struct error *error) {
    int roll = game->die ? game->die : game->count < GOAL_BONUS ? game->count : 0; /* if known */
    if (game->sixes && roll && roll < 6)
        return invalid(error, "A roll of %d ends a run of sixes, so \"sixes\" must be 0.", roll);
    if (!game->sixes && roll >= 6 && game->phase == PARCHIS_MOVING)
        return invalid(error, "A 6 has just been rolled, so \"sixes\" must be 1 or 2.");
    return true;
}

static bool check_last_moved(const struct parchis *game, struct error *error) {
    if (game->last_moved == NO_PIECE) return true;
    if (game->phase != PARCHIS_MOVING && !game->sixes)
        return invalid(error, "No piece has moved in a turn whose first roll is still to come.");
    if (game->steps[game->turn][game->last_moved] == STEP_HOME)
        return invalid(error, "Piece %d is at home, so it has not moved in this turn.",
                       game->last_moved);
    return true;
}

bool parchis_read_position(struct parchis *game, json_t *position, struct error *error) {
    json_t *players = NULL;
    return member_only(position,
                       NAMES("players", "turn", "phase", "die", "count", "sixes", "last_moved",
                             game->exit_capture ? "last_arrivals" : NULL),
                       error) &&
           member_required(position, "players", error) &&
           member_array(position, "players", 2, SEATS_MAX, &players, error) &&
           (read_players(game, players, error) || fail_in(error, "players")) &&
           read_arrivals(game, position, error) && read_turn(game, position, error) &&
           find_winner(game, error) && (check_count(game, error) || fail_in(error, "count")) &&
           (check_sixes(game, error) || fail_in(error, "sixes")) &&
           (check_last_moved(game, error) || fail_in(error, "last_moved"));
}
