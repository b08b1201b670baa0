/* Reading the members that hidden hands add to a position. */
#include "base/member.h"
#include "engine/tiles/position.h"

static bool read_suits(struct tournament *game, int seat, const json_t *list, struct error *error) {
    if (!json_is_array(list))
        return invalid(error, "A seat lacks an array of suits, such as [2,5].");
    for (size_t i = 0; i < json_array_size(list); i++) {
        int suit;
        if (!value_int(json_array_get(list, i), "suit", 0, game->set, &suit, error))
            return fail_at(error, i);
        game->clues.lacks[seat] |= 1 << suit;
    }
    return true;
}

/* Only a tile just drawn may be of a suit that its seat lacks. */
static bool check_lacks(const struct tournament *game, int seat, struct error *error) {
    tile_set held = game->round.hands[seat] & clues_lacked(&game->clues, seat);
    if (game->clues.has_drawn && seat == game->round.turn) {
        tile_set fitting = round_playable(&game->round, seat); /* if one fits, it is the new one */
        held &= fitting ? ~fitting : held - 1;
    }
    if (!held) return true;
    struct halves tile = tile_halves[tiles_take(&held)];
    return invalid(error, "Seat %d holds %d-%d, so it does not lack those suits.", seat, tile.high,
                   tile.low);
}

static bool check_drawn(const struct tournament *game, struct error *error) {
    const struct round *round = &game->round;
    if (!game->clues.has_drawn) return true;
    if (!round->laid || round->passes || game->phase != TILES_PLAYING)
        return invalid(error, "Nobody draws before the opening, after a pass or after the end.");
    if (tiles_count(round->hands[round->turn]) < 2 ||
        tiles_count(round_playable(round, round->turn)) > 1)
        return invalid(error, "Seat %d would not have drawn with that hand.", round->turn);
    return true;
}

static bool read_lacks(struct tournament *game, const json_t *position, struct error *error) {
    int seats = game->round.seats;
    json_t *lacks = NULL;
    if (!member_array(position, "lacks", seats, seats, &lacks, error)) return false;
    for (int seat = 0; seat < seats; seat++)
        if ((lacks && !read_suits(game, seat, json_array_get(lacks, seat), error)) ||
            !check_lacks(game, seat, error))
            return fail_at_item(error, "lacks", seat);
    return true;
}

bool position_read_clues(struct tournament *game, const struct snake arms[], json_t *position,
                         int *opener, struct error *error) {
    json_t *plays = member_get(position, "plays");
    return member_bool(position, "has_drawn", &game->clues.has_drawn, error) &&
           (check_drawn(game, error) || fail_in(error, "has_drawn")) &&
           read_lacks(game, position, error) &&
           (!plays || position_read_plays(game, arms, plays, opener, error) ||
            fail_in(error, "plays"));
}
