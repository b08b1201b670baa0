/* Reading a dominoes position, and refusing one that breaks the rules or contradicts itself. */
#include "base/member.h"
#include "engine/dominoes/dominoes.h"
#include "engine/dominoes/rules.h"

bool dominoes_read_tile(int set, const json_t *json, int halves[2], tile_set *seen,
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
static bool read_tiles(struct dominoes *game, const json_t *list, tile_set *tiles, tile_set *seen,
                       struct error *error) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        int halves[2];
        if (!dominoes_read_tile(game->set, json_array_get(list, i), halves, seen, error))
            return fail_at(error, i);
        int tile = tile_of(halves[0], halves[1]);
        *tiles |= TILE(tile);
        game->order[tiles_count(*seen) - 1] = tile;
    }
    return true;
}

static bool read_hand(struct dominoes *game, int seat, const json_t *hand, tile_set *seen,
                      struct error *error) {
    int most = dominoes_hand_limit(game);
    if (!json_is_array(hand) || json_array_size(hand) > (size_t)most)
        return invalid(error, "A hand is an array of at most %d tiles.", most);
    return read_tiles(game, hand, &game->round.hands[seat], seen, error);
}

static bool read_hands(struct dominoes *game, const json_t *hands, tile_set *seen,
                       struct error *error) {
    for (int seat = 0; seat < game->round.seats; seat++)
        if (!read_hand(game, seat, json_array_get(hands, seat), seen, error))
            return fail_at(error, seat);
    return true;
}

static bool read_stock(struct dominoes *game, json_t *position, tile_set *seen,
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

/* Adds a tile at the tail, turning it to fit. The first is turned once the second shows how. */
static bool extend_snake(struct snake *snake, const int halves[2], struct error *error) {
    uint8_t *joints = snake->joints, *tail = &joints[snake->length];
    if (snake->length == 0) *tail = halves[0];
    if (snake->length == 1 && (halves[0] == joints[0] || halves[1] == joints[0])) {
        uint8_t head = joints[1];
        joints[1] = joints[0];
        joints[0] = head;
    }
    if (halves[0] != *tail && halves[1] != *tail)
        return invalid(error, "The snake is broken: %d-%d does not match the %d before it.",
                       halves[0], halves[1], *tail);
    joints[++snake->length] = halves[0] + halves[1] - *tail;
    return true;
}

static bool read_snake(struct dominoes *game, const json_t *tiles, tile_set *seen,
                       struct error *error) {
    struct snake *snake = &game->snake;
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        int halves[2];
        if (!dominoes_read_tile(game->set, json_array_get(tiles, i), halves, seen, error) ||
            !extend_snake(snake, halves, error))
            return fail_at(error, i);
    }
    game->round.laid = snake->length;
    game->round.ends[END_HEAD] = snake->joints[0];
    game->round.ends[END_TAIL] = snake->joints[snake->length];
    return true;
}

static bool read_table(struct dominoes *game, json_t *position, struct error *error) {
    json_t *hands = NULL, *snake = NULL;
    tile_set seen = 0;
    return member_required(position, "hands", error) && member_required(position, "snake", error) &&
           member_array(position, "hands", game->round.seats, game->round.seats, &hands, error) &&
           member_array(position, "snake", 0, tiles_in_set(game->set), &snake, error) &&
           (read_hands(game, hands, &seen, error) || fail_in(error, "hands")) &&
           read_stock(game, position, &seen, error) &&
           (read_snake(game, snake, &seen, error) || fail_in(error, "snake"));
}

static bool read_turn(struct dominoes *game, json_t *position, struct error *error) {
    int phase = DOMINOES_PLAYING, turn = 0, passes = 0, seats = game->round.seats;
    if (!member_choice(position, "phase", dominoes_phase_names, &phase, error) ||
        (phase != DOMINOES_OVER && !member_required(position, "turn", error)) ||
        !member_int(position, "turn", 0, seats - 1, &turn, error) ||
        !member_int(position, "passes", 0, seats, &passes, error))
        return false;
    game->phase = phase;
    game->round.turn = turn;
    game->round.passes = passes;
    return true;
}

/* A member that only repeats what the tiles show may be left out, but may not differ. */
static bool check_summary(const json_t *position, const char *name, const int shown[], int count,
                          struct error *error) {
    json_t *given = member_get(position, name);
    if (!given) return true;
    bool agrees = count && json_array_size(given) == (size_t)count;
    for (int i = 0, number; agrees && i < count; i++)
        agrees = value_int(json_array_get(given, i), name, shown[i], shown[i], &number, error);
    return agrees ||
           invalid_member(error, name, "\"%s\" does not agree with the tiles; it can be left out.",
                          name);
}

static bool check_summaries(const struct round *round, const json_t *position,
                            struct error *error) {
    int counts[SEATS_MAX] = {0}, ends[] = {round->ends[END_HEAD], round->ends[END_TAIL]};
    for (int seat = 0; seat < round->seats; seat++) counts[seat] = tiles_count(round->hands[seat]);
    return check_summary(position, "tile_counts", counts, round->seats, error) &&
           check_summary(position, "ends", ends, round->laid ? 2 : 0, error);
}

static bool check_free_opening(const struct dominoes *game, struct error *error) {
    seat_set winners = dominoes_finished(game, game->rounds_played - 1).result.winners;
    return game->lead != LEAD_WINNER || !winners || winners & SEAT(game->round.turn) ||
           invalid_member(error, "turn",
                          "The snake is empty, so a winner of the last round is on turn.");
}

static bool check_opening(const struct dominoes *game, struct error *error) {
    const struct round *round = &game->round;
    if (round->laid) return true;
    if (round->passes || game->phase != DOMINOES_PLAYING)
        return invalid_member(error, "snake", "Nobody passes or wins while the snake is empty.");
    if (round->opens_freely) return check_free_opening(game, error);
    if (round->variant == VARIANT_BLOCK || round->variant == VARIANT_DRAW || game->set == 9)
        return round->turn == round_opener(round) ||
               invalid_member(error, "turn",
                              "The snake is empty, so seat %d is on turn: it holds the highest "
                              "double or, failing one, the heaviest tile.",
                              round_opener(round));
    return round->hands[round->turn] & TILE(tile_of(6, 6)) ||
           invalid_member(error, "turn", "The snake is empty, so the seat on turn must hold 6-6.");
}

static bool check_passes(const struct round *round, struct error *error) {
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

static bool check_round_in_play(const struct round *round, struct error *error) {
    if (!round_is_over(round)) return true;
    if (round->passes == round->seats)
        return invalid_member(error, "passes", "This round is already over: everybody has passed.");
    return invalid_member(error, "hands", "This round is already won: a hand is empty.");
}

static bool check_gone_out(const struct dominoes *game, struct error *error) {
    const struct round *round = &game->round;
    int empty = 0;
    for (int seat = 0; seat < round->seats; seat++) empty += !round->hands[seat];
    if (empty > 1) return invalid_member(error, "hands", "Only one seat can have gone out.");
    if (empty && round->passes)
        return invalid_member(error, "passes", "Nobody passes after a seat has gone out.");
    if (empty && game->phase == DOMINOES_DEALING && round->hands[round_seat_before(round, 1)])
        return invalid_member(error, "turn",
                              "The deal falls to the seat after the one that went out.");
    return true;
}

/* A final state has no turn to tell who closed a block, so there any seat may have. */
static bool ends_rounds(const struct dominoes *game) {
    if (!game->rounds_played) return false;
    struct round_result last = dominoes_finished(game, game->rounds_played - 1).result;
    struct round round = game->round;
    for (round.turn = 0; round.turn < round.seats; round.turn++) {
        if (game->phase != DOMINOES_OVER && round.turn != game->round.turn) continue;
        struct round_result shown = scoring_result(&round);
        if (last.winners == shown.winners && last.points == shown.points && last.by == shown.by)
            return true;
    }
    return false;
}

static bool check_finished_round(const struct dominoes *game, struct error *error) {
    const struct round *round = &game->round;
    if (!round_is_over(round))
        return invalid_member(error, "phase",
                              "The round is not over: no hand is empty, and not all have passed.");
    if (!check_gone_out(game, error)) return false;
    if (ends_rounds(game)) return true;
    struct round_result shown = scoring_result(round);
    return invalid_member(error, "rounds",
                          "\"rounds\" must end with the round on the table: a %s, for %d points.",
                          dominoes_ending_names[shown.by], shown.points);
}

static bool check_tournament(const struct dominoes *game, struct error *error) {
    if (dominoes_is_decided(game) == (game->phase == DOMINOES_OVER)) return true;
    if (game->phase == DOMINOES_OVER)
        return invalid_member(error, "phase", "The scores and rounds do not end this tournament.");
    if (game->rounds_played == dominoes_round_limit(game))
        return invalid_member(error, "rounds",
                              "This game is already over: its last round has been played.");
    return invalid_member(error, "scores",
                          "This game is already won: a score has reached the target of %d.",
                          game->target);
}

static bool check_members(const struct round *round, json_t *position, struct error *error) {
#define COMMON                                                                                     \
    "hands", "tile_counts", "snake", "ends", "turn", "phase", "passes", "scores", "rounds"
#define HIDDEN COMMON, "lacks", "plays"
    const char *const *members[] = {
        [VARIANT_OPEN] = NAMES(COMMON),
        [VARIANT_PARTNERS] = scoring_has_bonuses(round) ? NAMES(HIDDEN, "opener", "bonuses")
                                                        : NAMES(HIDDEN, "opener"),
        [VARIANT_BLOCK] = NAMES(HIDDEN),
        [VARIANT_DRAW] = NAMES(HIDDEN, "has_drawn", "stock", "stock_count"),
    };
    return member_only(position, members[round->variant], error);
}

bool dominoes_read_position(struct dominoes *game, json_t *position, struct error *error) {
    if (!check_members(&game->round, position, error) || !read_table(game, position, error) ||
        !read_turn(game, position, error) || !dominoes_read_scores(game, position, error))
        return false;
    game->round.opens_freely = dominoes_opens_freely(game);
    return check_summaries(&game->round, position, error) && check_opening(game, error) &&
           check_passes(&game->round, error) &&
           (game->phase == DOMINOES_PLAYING ? check_round_in_play(&game->round, error)
                                            : check_finished_round(game, error)) &&
           dominoes_read_hidden(game, position, error) &&
           dominoes_read_bonuses(game, position, error) && check_tournament(game, error);
}
