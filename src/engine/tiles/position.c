/* Reading the tiles of a position and its turn, and checking the round that they show. */
#include "engine/tiles/position.h"

#include "base/member.h"
#include "engine/tiles/parts.h"

int position_seats(int seats, const json_t *position, int min, int max) {
    int hands = (int)json_array_size(member_get(position, "hands"));
    return seats ? seats : hands > max ? max : hands < min ? min : hands;
}

bool position_read_tile(int set, const json_t *json, int halves[2], tile_set *seen,
                        struct error *error) {
    if (json_array_size(json) != 2)
        return invalid(error, "A tile is an array of its two halves, such as [5,2].");
    for (int i = 0; i < 2; i++)
        if (!value_int(json_array_get(json, i), "half", 0, set, &halves[i], error))
            return fail_at(error, i);
    int tile = tile_of(halves[0], halves[1]);
    if (*seen & TILE(tile))
        return invalid(error, "The tile %d-%d appears twice.", tile_halves[tile].high,
                       tile_halves[tile].low);
    *seen |= TILE(tile);
    return true;
}

/* Reads a hand or the stock, keeping the order of its tiles. */
static bool read_tiles(struct tournament *game, const json_t *list, tile_set *tiles, tile_set *seen,
                       struct error *error) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        int halves[2];
        if (!position_read_tile(game->set, json_array_get(list, i), halves, seen, error))
            return fail_at(error, i);
        int tile = tile_of(halves[0], halves[1]);
        *tiles |= TILE(tile);
        game->order[tiles_count(*seen) - 1] = tile;
    }
    return true;
}

static bool read_hand(struct tournament *game, int seat, const json_t *hand, tile_set *seen,
                      struct error *error) {
    int most = tournament_hand_limit(game);
    if (!json_is_array(hand) || json_array_size(hand) > (size_t)most)
        return invalid(error, "A hand is an array of at most %d tiles.", most);
    return read_tiles(game, hand, &game->round.hands[seat], seen, error);
}

static bool read_hands(struct tournament *game, const json_t *hands, tile_set *seen,
                       struct error *error) {
    for (int seat = 0; seat < game->round.seats; seat++)
        if (!read_hand(game, seat, json_array_get(hands, seat), seen, error))
            return fail_at(error, seat);
    return true;
}

static bool read_stock(struct tournament *game, json_t *position, tile_set *seen,
                       struct error *error) {
    json_t *stock = NULL;
    if (!member_array(position, "stock", 0, tiles_in_set(game->set), &stock, error)) return false;
    if (!read_tiles(game, stock, &game->round.stock, seen, error)) return fail_in(error, "stock");
    tile_set rest = tiles_of_set(game->set) & ~*seen; /* the order has every tile once */
    for (int i = tiles_count(*seen); rest; i++) game->order[i] = tiles_take(&rest);
    int count = tiles_count(game->round.stock);
    return member_int(position, "stock_count", count, count, &count, error) ||
           invalid_member(error, "stock_count", "\"stock\" has %d tiles.", count);
}

/* Adds a tile at the tail, turning it to fit. */
static bool extend(struct snake *snake, bool is_arm, const int halves[2], struct error *error) {
    int tail = snake->joints[snake->length];
    if (halves[0] != tail && halves[1] != tail)
        return is_arm
                   ? invalid(error, "The arm is broken: %d-%d does not match the %d before it.",
                             halves[0], halves[1], tail)
                   : invalid(error, "The snake is broken: %d-%d does not match the %d before it.",
                             halves[0], halves[1], tail);
    snake->joints[++snake->length] = halves[0] + halves[1] - tail;
    return true;
}

/* A snake's first tile lies as it is written, until the second shows that it must be turned. */
static void turn_first(struct snake *snake, const int halves[2]) {
    uint8_t *joints = snake->joints, head = joints[0];
    if (snake->length == 0) joints[0] = halves[0];
    if (snake->length != 1 || (halves[0] != head && halves[1] != head)) return;
    joints[0] = joints[1];
    joints[1] = head;
}

bool position_read_line(struct tournament *game, const json_t *tiles, struct snake *line,
                        struct error *error) {
    bool is_arm = line != &game->snake;
    tile_set seen = game->on_table | game->round.stock;
    for (int seat = 0; seat < game->round.seats; seat++) seen |= game->round.hands[seat];
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        int halves[2];
        if (!position_read_tile(game->set, json_array_get(tiles, i), halves, &seen, error))
            return fail_at(error, i);
        if (!is_arm) turn_first(line, halves);
        if (!extend(line, is_arm, halves, error)) return fail_at(error, i);
        game->on_table |= TILE(tile_of(halves[0], halves[1]));
        game->round.laid++;
    }
    return true;
}

static bool read_snake(struct tournament *game, const json_t *tiles, struct error *error) {
    if (!position_read_line(game, tiles, &game->snake, error)) return false;
    game->round.ends[END_HEAD] = game->snake.joints[0];
    game->round.ends[END_TAIL] = game->snake.joints[game->snake.length];
    return true;
}

static bool read_all_tiles(struct tournament *game, json_t *position, struct error *error) {
    json_t *hands = NULL, *snake = NULL;
    tile_set seen = 0;
    return member_required(position, "hands", error) && member_required(position, "snake", error) &&
           member_array(position, "hands", game->round.seats, game->round.seats, &hands, error) &&
           member_array(position, "snake", 0, tiles_in_set(game->set), &snake, error) &&
           (read_hands(game, hands, &seen, error) || fail_in(error, "hands")) &&
           read_stock(game, position, &seen, error) &&
           (read_snake(game, snake, error) || fail_in(error, "snake"));
}

static bool read_turn(struct tournament *game, json_t *position, struct error *error) {
    int phase = TILES_PLAYING, turn = 0, passes = 0, seats = game->round.seats;
    if (!member_choice(position, "phase", tiles_phase_names, &phase, error) ||
        (phase != TILES_OVER && !member_required(position, "turn", error)) ||
        !member_int(position, "turn", 0, seats - 1, &turn, error) ||
        !member_int(position, "passes", 0, seats, &passes, error))
        return false;
    game->phase = phase;
    game->round.turn = turn;
    game->round.passes = passes;
    return true;
}

bool position_refuse_summary(const char *name, struct error *error) {
    return invalid_member(error, name, "\"%s\" does not agree with the tiles; it can be left out.",
                          name);
}

bool position_check_summary(const json_t *position, const char *name, const int shown[], int count,
                            struct error *error) {
    json_t *given = member_get(position, name);
    if (!given) return true;
    bool agrees = json_is_array(given) && json_array_size(given) == (size_t)count;
    for (int i = 0, number; agrees && i < count; i++)
        agrees = value_int(json_array_get(given, i), name, shown[i], shown[i], &number, error);
    return agrees || position_refuse_summary(name, error);
}

bool position_read_table(struct tournament *game, json_t *position, struct error *error) {
    if (!read_all_tiles(game, position, error) || !read_turn(game, position, error)) return false;
    int counts[SEATS_MAX] = {0}, seats = game->round.seats;
    for (int seat = 0; seat < seats; seat++) counts[seat] = tiles_count(game->round.hands[seat]);
    return position_check_summary(position, "tile_counts", counts, seats, error);
}

bool position_check_opening(const struct tournament *game, seat_set leaders, struct error *error) {
    const struct round *round = &game->round;
    if (round->laid) return true;
    if (round->passes || game->phase != TILES_PLAYING)
        return invalid_member(error, "snake", "Nobody passes or wins while the snake is empty.");
    return !leaders || leaders & SEAT(round->turn) ||
           invalid_member(error, "turn",
                          "The snake is empty, so a winner of the last round is on turn.");
}

bool position_check_passes(const struct round *round, struct error *error) {
    if (round->passes && round->stock)
        return invalid_member(error, "passes", "Nobody passes while the stock has tiles.");
    for (int turns = 1; turns <= round->passes; turns++) {
        int seat = round_seat_before(round, turns);
        if (!round->hands[seat] || round_playable(round, seat))
            return invalid_member(error, "passes", "Seat %d cannot have passed: it %s.", seat,
                                  round->hands[seat] ? "has a tile that fits" : "has gone out");
    }
    return true;
}

bool position_check_in_play(const struct round *round, struct error *error) {
    if (!round_is_over(round)) return true;
    if (round->passes == round->seats)
        return invalid_member(error, "passes", "This round is already over: everybody has passed.");
    return invalid_member(error, "hands", "This round is already won: a hand is empty.");
}

static bool check_gone_out(const struct tournament *game, struct error *error) {
    const struct round *round = &game->round;
    int empty = 0;
    for (int seat = 0; seat < round->seats; seat++) empty += !round->hands[seat];
    if (empty > 1) return invalid_member(error, "hands", "Only one seat can have gone out.");
    if (empty && round->passes)
        return invalid_member(error, "passes", "Nobody passes after a seat has gone out.");
    if (empty && game->phase == TILES_DEALING && round->hands[round_seat_before(round, 1)])
        return invalid_member(error, "turn",
                              "The deal falls to the seat after the one that went out.");
    return true;
}

bool position_check_finished(const struct tournament *game, struct round_result shown,
                             bool is_listed, struct error *error) {
    if (!round_is_over(&game->round))
        return invalid_member(error, "phase",
                              "The round is not over: no hand is empty, and not all have passed.");
    return check_gone_out(game, error) &&
           (is_listed ||
            invalid_member(error, "rounds",
                           "\"rounds\" must end with the round on the table: a %s, for %d points.",
                           tiles_ending_names[shown.by], shown.points));
}
