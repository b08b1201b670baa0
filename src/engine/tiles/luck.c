/* Reading a deal or a drawn tile back from a record. */
#include "base/member.h"
#include "engine/tiles/parts.h"
#include "engine/tiles/position.h"

const char *const *tiles_luck_members(const void *state, struct action action) {
    static const char *const of_deal[] = {"hands", NULL}, *const of_draw[] = {"tile", NULL};
    (void)state;
    return action.type == TAPETE_DEAL ? of_deal : of_draw;
}

static bool read_dealt_hand(int set, const json_t *hand, size_t size, uint8_t tiles[],
                            tile_set *seen, struct error *error) {
    if (json_array_size(hand) != size) return invalid(error, "A hand is dealt %zu tiles.", size);
    for (size_t i = 0; i < size; i++) {
        int halves[2];
        if (!position_read_tile(set, json_array_get(hand, i), halves, seen, error))
            return fail_at(error, i);
        tiles[i] = tile_of(halves[0], halves[1]);
    }
    return true;
}

static bool read_deal(const struct tournament *game, const json_t *hands, struct luck *order,
                      struct error *error) {
    size_t seats = game->round.seats, size = game->hand_size;
    if (json_array_size(hands) != seats)
        return invalid(error, "A deal needs \"hands\", one for each of the %zu seats.", seats);
    tile_set seen = 0;
    for (size_t seat = 0; seat < seats; seat++)
        if (!read_dealt_hand(game->set, json_array_get(hands, seat), size,
                             &order->values[seat * size], &seen, error))
            return fail_at(error, seat);
    tile_set rest = tiles_of_set(game->set) & ~seen;
    for (size_t i = seats * size; rest; i++) order->values[i] = tiles_take(&rest);
    return true;
}

static bool read_draw(const struct tournament *game, const json_t *tile, struct luck *luck,
                      struct error *error) {
    int halves[2];
    if (!position_read_tile(game->set, tile, halves, &(tile_set){0}, error)) return false;
    luck->values[0] = tile_of(halves[0], halves[1]);
    return game->round.stock & TILE(luck->values[0]) ||
           invalid(error, "%d-%d is not in the stock.", halves[0], halves[1]);
}

bool tiles_read_luck(const void *state, struct action action, const json_t *chance,
                     struct luck *luck, struct error *error) {
    const char *member = *tiles_luck_members(state, action);
    const json_t *value = member_get(chance, member);
    return (action.type == TAPETE_DEAL ? read_deal : read_draw)(state, value, luck, error) ||
           fail_in(error, member);
}
