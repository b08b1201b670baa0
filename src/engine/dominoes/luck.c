/* Reading a deal or a drawn tile back from a record. */
#include "base/member.h"
#include "engine/dominoes/dominoes.h"
#include "engine/dominoes/rules.h"

const char *dominoes_luck_member(const void *state, struct action action) {
    (void)state;
    return action.type == TAPETE_DEAL ? "hands" : "tile";
}

static bool read_dealt_hand(int set, const json_t *hand, size_t size, uint8_t tiles[],
                            tile_set *seen, struct error *error) {
    if (json_array_size(hand) != size) return invalid(error, "A hand is dealt %zu tiles.", size);
    for (size_t i = 0; i < size; i++) {
        int halves[2];
        if (!dominoes_read_tile(set, json_array_get(hand, i), halves, seen, error))
            return fail_at(error, i);
        tiles[i] = tile_of(halves[0], halves[1]);
    }
    return true;
}

static bool read_deal(const struct dominoes *game, const json_t *hands, struct luck *order,
                      struct error *error) {
    size_t seats = game->round.seats, size = dominoes_hand_size(game);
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

static bool read_draw(const struct dominoes *game, const json_t *tile, struct luck *luck,
                      struct error *error) {
    int halves[2];
    if (!dominoes_read_tile(game->set, tile, halves, &(tile_set){0}, error)) return false;
    luck->values[0] = tile_of(halves[0], halves[1]);
    return game->round.stock & TILE(luck->values[0]) ||
           invalid(error, "%d-%d is not in the stock.", halves[0], halves[1]);
}

bool dominoes_read_luck(const void *state, struct action action, const json_t *value,
                        struct luck *luck, struct error *error) {
    return (action.type == TAPETE_DEAL ? read_deal : read_draw)(state, value, luck, error);
}
