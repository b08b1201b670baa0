/* Reading a race's position, and refusing one that breaks the rules or contradicts itself. */
#include "engine/race/parts.h"

bool race_check_pairs(const struct race *game, struct error *error) {
    if (!game->pairs) return true;
    if (game->seats != SEATS_MAX)
        return invalid(error, "A game in pairs takes 4 players, not %d.", game->seats);
    return game->colors[2] == (game->colors[0] + 2) % COLORS ||
           invalid(error, "Partners sit opposite: of seats 0 and 2, and 1 and 3, one pair must be "
                          "yellow and red, and the other blue and green.");
}

/* The pieces that are still to be read wait at home, so each square is checked as it fills. */
static bool read_piece(struct race *game, int seat, int piece, const json_t *name,
                       struct error *error) {
    const struct board *board = game->board;
    int place = names_find(board_place_names, json_string_value(name));
    if (!board_has_place(board, place))
        return invalid(error,
                       "A piece is at \"home\", on \"track-1\" to \"track-%d\", on \"stair-1\" to "
                       "\"stair-%d\", or at \"goal\".",
                       board_track(board), board->goal - board->stair);
    int color = game->colors[seat], step = board_step(board, color, place);
    if (step < 0)
        return invalid(error, "A %s piece never reaches %s: it turns onto its stair after %s.",
                       board_color_names[color], board_place_names[place],
                       race_step_name(game, seat, board->stair - 1));
    if (!game->rules->check_room(game, seat, step, error)) return false;
    game->steps[seat][piece] = step;
    return true;
}

/* `named` is what the option "colors" gave the seat, or -1. */
static bool read_player(struct race *game, int seat, int named, json_t *player,
                        struct error *error) {
    json_t *pieces = NULL;
    if (!member_only(player, NAMES("color", "pieces"), error) ||
        !member_required(player, "color", error) || !member_required(player, "pieces", error) ||
        !member_array(player, "pieces", PIECES, PIECES, &pieces, error))
        return false;
    if (!options_read_item(&(struct game_option)OPTION_COLORS, game, seat,
                           member_get(player, "color"), error))
        return fail_in(error, "color");
    if (named >= 0 && game->colors[seat] != named)
        return invalid_member(error, "color", "The option \"colors\" makes seat %d %s, not %s.",
                              seat, board_color_names[named],
                              board_color_names[game->colors[seat]]);
    for (int piece = 0; piece < PIECES; piece++)
        if (!read_piece(game, seat, piece, json_array_get(pieces, piece), error))
            return fail_at_item(error, "pieces", piece);
    return true;
}

/* The game has seats already only if the options gave colours, which must then agree. */
static bool read_players(struct race *game, json_t *players, struct error *error) {
    int seats = (int)json_array_size(players);
    if (game->seats && game->seats != seats)
        return invalid(error, "The option \"colors\" names %d players, but the position has %d.",
                       game->seats, seats);
    bool has_colors = game->seats;
    game->seats = seats;
    for (int seat = 0; seat < seats; seat++)
        if (!read_player(game, seat, has_colors ? game->colors[seat] : -1,
                         json_array_get(players, seat), error))
            return fail_at(error, seat);
    return race_check_pairs(game, error);
}

/* Unless it is given, the last to arrive on a full exit is the last that the position lists. */
static bool read_arrival(struct race *game, int viewer, json_t *json, struct error *error) {
    struct crowd there;
    race_crowd(game, viewer, STEP_EXIT, &there);
    if (there.count == 2) game->last_arrivals[viewer] = there.list[1];
    if (!json || json_is_null(json)) return true;
    int owner = 0, number = 0;
    if (!member_only(json, NAMES("seat", "piece"), error) ||
        !member_required(json, "seat", error) || !member_required(json, "piece", error) ||
        !member_int(json, "seat", 0, game->seats - 1, &owner, error) ||
        !member_int(json, "piece", 0, PIECES - 1, &number, error))
        return false;
    game->last_arrivals[viewer] = (struct piece){owner, number};
    return race_step_seen_by(game, viewer, owner, game->steps[owner][number]) == STEP_EXIT ||
           invalid(error, "That piece is not on the exit of seat %d.", viewer);
}

static bool read_arrivals(struct race *game, json_t *position, struct error *error) {
    json_t *arrivals = NULL;
    if (!member_array(position, "last_arrivals", game->seats, game->seats, &arrivals, error))
        return false;
    for (int seat = 0; seat < game->seats; seat++)
        if (!read_arrival(game, seat, json_array_get(arrivals, seat), error))
            return fail_at_item(error, "last_arrivals", seat);
    return true;
}

static bool read_dice(struct race *game, json_t *position, struct error *error) {
    int die = 0;
    if (!member_int(position, "die", 1, DIE_FACES, &die, error)) return false;
    game->faces[0] = die;
    if (die && game->dice_count == 2)
        return invalid_member(error, "die", "With two dice, \"die\" is null: give \"dice\".");
    return race_read_faces(position, "dice", DICE_MAX, game->faces, error) &&
           race_read_faces(position, "counts", 0, game->counts, error);
}

/* What a position shows of the latest roll: whether it was a 6, or with two dice, doubles. */
enum roll { ROLL_UNKNOWN, ROLL_PLAIN, ROLL_AGAIN };

static enum roll roll_of(const struct race *game) {
    if (game->dice_count == 2) {
        const uint8_t *faces = game->faces[0] ? game->faces : game->counts;
        return !faces[1] ? ROLL_UNKNOWN : faces[0] == faces[1] ? ROLL_AGAIN : ROLL_PLAIN;
    }
    int face = game->faces[0] ? game->faces[0] : game->count <= COUNT_OF_FREE_SIX ? game->count : 0;
    return !face ? ROLL_UNKNOWN : face >= 6 ? ROLL_AGAIN : ROLL_PLAIN;
}

static bool read_turn(struct race *game, json_t *position, struct error *error) {
    int phase = RACE_ROLLING, turn = 0, count = 0, last_moved = NO_PIECE;
    const char *due = game->dice_count == 2 && !member_get(position, "count") ? "counts" : "count";
    if (!member_choice(position, "phase", race_phase_names, &phase, error) ||
        (phase != RACE_OVER && !member_required(position, "turn", error)) ||
        (phase == RACE_MOVING && !member_required(position, due, error)) ||
        !member_int(position, "turn", 0, game->seats - 1, &turn, error) ||
        !read_dice(game, position, error) ||
        !member_int(position, "count", 1, COUNT_MAX, &count, error) ||
        !member_int(position, "last_moved", 0, PIECES - 1, &last_moved, error))
        return false;
    game->phase = phase;
    game->turn = turn;
    game->count = count;
    game->last_moved = last_moved;
    int sixes = phase == RACE_MOVING && roll_of(game) == ROLL_AGAIN;
    if (!member_int(position, "sixes", 0, 2, &sixes, error)) return false;
    game->sixes = sixes;
    return true;
}

static bool find_winner(struct race *game, struct error *error) {
    const char *all = game->pairs ? "8 pieces" : "4 pieces", *who = game->pairs ? "'s pair" : "";
    int winners = 0;
    for (int seat = 0; seat < race_sides(game); seat++) {
        if (!race_has_won(game, seat)) continue;
        if (game->phase != RACE_OVER || winners++)
            return invalid_member(error, "players",
                                  "This game is already won: %s%s has %s at the goal.",
                                  board_color_names[game->colors[seat]], who, all);
        game->turn = seat;
    }
    return winners || game->phase != RACE_OVER ||
           invalid_member(error, "phase", "The game is not over: nobody has %s at the goal.", all);
}

static bool check_due(const struct race *game, struct error *error) {
    const char *due = game->count ? "count" : "counts";
    if (game->phase != RACE_MOVING)
        return !(game->count || game->counts[0]) ||
               invalid_member(error, due, "There is a count only in phase \"move\".");
    if (!game->count && !game->counts[0])
        return invalid_member(error, due, "In phase \"move\" a face or a bonus must be left.");
    if (!game->rules->check_count(game, error)) return false;
    if (race_can_move(game)) return true;
    return game->count
               ? invalid_member(error, due,
                                "No piece can move %d, so that count would be lost at once.",
                                game->count)
               : invalid_member(error, due,
                                "No piece can move a face that is left, so they would be "
                                "lost at once.");
}

static bool check_sixes(const struct race *game, struct error *error) {
    bool has_two = game->dice_count == 2;
    if (game->sixes && roll_of(game) == ROLL_PLAIN)
        return has_two
                   ? invalid(error, "Unequal dice end a run of doubles, so \"sixes\" must be 0.")
                   : invalid(error, "A roll of %d ends a run of sixes, so \"sixes\" must be 0.",
                             game->faces[0] ? game->faces[0] : game->count);
    if (!game->sixes && roll_of(game) == ROLL_AGAIN && game->phase == RACE_MOVING)
        return invalid(error, "%s just been rolled, so \"sixes\" must be 1 or 2.",
                       has_two ? "Doubles have" : "A 6 has");
    return true;
}

static bool check_last_moved(const struct race *game, struct error *error) {
    if (game->last_moved == NO_PIECE) return true;
    bool goes_on =
        game->phase == RACE_ROLLING && game->rules->earns_rolls && game->rules->earns_rolls(game);
    if (game->phase != RACE_MOVING && !game->sixes && !goes_on)
        return invalid(error, "No piece has moved in a turn whose first roll is still to come.");
    if (game->steps[race_owner(game)][game->last_moved] == STEP_HOME)
        return invalid(error, "Piece %d is at home, so it has not moved in this turn.",
                       game->last_moved);
    return true;
}

static bool check_members(const struct race *game, json_t *position, struct error *error) {
    enum { ALWAYS = 7, BY_OPTION = 3 };
    const char *names[ALWAYS + BY_OPTION + 1] = {"players", "turn",  "phase",     "die",
                                                 "count",   "sixes", "last_moved"};
    const char **more = &names[ALWAYS];
    if (game->exit_capture) *more++ = "last_arrivals";
    if (game->dice_count == 2) {
        *more++ = "dice";
        *more = "counts";
    }
    return member_only(position, names, error);
}

bool race_read_position(struct race *game, json_t *position, struct error *error) {
    json_t *players = NULL;
    return check_members(game, position, error) && member_required(position, "players", error) &&
           member_array(position, "players", 2, SEATS_MAX, &players, error) &&
           (read_players(game, players, error) || fail_in(error, "players")) &&
           read_arrivals(game, position, error) && read_turn(game, position, error) &&
           find_winner(game, error) && check_due(game, error) &&
           (check_sixes(game, error) || fail_in(error, "sixes")) &&
           (check_last_moved(game, error) || fail_in(error, "last_moved"));
}
