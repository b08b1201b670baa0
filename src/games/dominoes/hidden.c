/* What hidden hands keep from a reader, and from a CPU. */
#include "games/dominoes/dominoes.h"
#include "games/dominoes/rules.h"

#include "base/member.h"

#include <string.h>

bool dominoes_has_secrets(const void *state) {
    return ((const struct dominoes *)state)->round.variant != VARIANT_OPEN;
}

static void hide_hands(json_t *holder, seat_set viewer) {
    json_t *hands = member_get(holder, "hands");
    for (size_t seat = 0; seat < json_array_size(hands); seat++)
        if (!(viewer & SEAT(seat))) json_array_set_new(hands, seat, json_null());
}

void dominoes_hide(json_t *state, json_t *events, bool acted, seat_set viewer) {
    const char *phase = json_string_value(member_get(state, "phase"));
    if (names_find(dominoes_phase_names, phase) <= DOMINOES_PLAYING) hide_hands(state, viewer);
    if (member_get(state, "stock")) member_put(state, "stock", NULL);
    for (size_t i = 0; i < json_array_size(events); i++) {
        json_t *event = json_array_get(events, i);
        const char *type = json_string_value(member_get(event, "type"));
        hide_hands(event, viewer);
        if (!acted && type && strcmp(type, "drew") == 0) member_put(event, "tile", NULL);
    }
}

static void refill(tile_set *tiles, tile_set *unseen) {
    int count = tiles_count(*tiles);
    for (*tiles = 0; count; count--) *tiles |= TILE(tiles_take(unseen));
}

/* The other hands and the stock keep their sizes, and are filled with unseen tiles in order. */
void dominoes_conceal(void *state) {
    struct dominoes *game = state;
    struct round *round = &game->round;
    tile_set unseen = dominoes_unseen(game);
    for (int seat = 0; seat < round->seats; seat++)
        if (seat != round->turn) refill(&round->hands[seat], &unseen);
    refill(&round->stock, &unseen);
    for (int tile = 0; tile < TILES; tile++) game->order[tile] = tile;
}
