/* Reading a deal back from a record. */
#include "base/member.h"
#include "games/dominoes/dominoes.h"
#include "games/dominoes/rules.h"

const char *dominoes_luck_member(const void *state, struct action action) {
    (void)state;
    return action.type == DOMINOES_DEAL ? "hands" : NULL;
}

static bool read_dealt_hand(const json_t *hand, size_t size, uint8_t tiles[], tile_set *seen,
                            struct error *error) {
    if (json_array_size(hand) != size) return invalid(error, "A hand is dealt %zu tiles.", size);
    for (size_t i = 0; i < size; i++) {
        int halves[2];
        if (!dominoes_read_tile(json_array_get(hand, i), halves, seen, error))
            return fail_at(error, i);
        tiles[i] = tile_of(halves[0], halves[1]);
    }
    return true;
}

bool dominoes_read_luck(const void *state, struct action action, const json_t *value,
                        struct luck *luck, struct error *error) {
    (void)action;
    const struct dominoes *game = state;
    size_t seats = game->round.seats, size = TILES / seats;
    if (json_array_size(value) != seats)
        return invalid(error, "A deal needs \"hands\", one for each of the %zu seats.", seats);
    tile_set seen = 0;
    for (size_t seat = 0; seat < seats; seat++)
        if (!read_dealt_hand(json_array_get(value, seat), size, &luck->values[seat * size], &seen,
                             error))
            return fail_at(error, seat);
    return true;
}
