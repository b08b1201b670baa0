#include "games/dominoes/round.h"

/* The table. */

int round_hand_size(const struct round *round) {
    if (round->variant == VARIANT_OPEN || round->variant == VARIANT_PARTNERS)
        return TILES / round->seats;
    return round->seats == 2 ? 7 : 5;
}

int round_sides(const struct round *round) {
    return round->variant == VARIANT_PARTNERS ? 2 : round->seats;
}

seat_set round_side_of(const struct round *round, int seat) {
    return seats_of_side(seat, round->seats, round_sides(round));
}

/* The opening. */

/* Doubles first, then pips, then the higher half. When all are dealt, the best is 6-6. */
static int rank_of(int tile) {
    return 1000 * tile_is_double(tile) + 10 * tile_pips(tile) + tile_halves[tile].high;
}

static tile_set best_tile(const struct round *round) {
    int best = NOBODY;
    for (int seat = 0; seat < round->seats; seat++)
        for (tile_set tiles = round->hands[seat]; tiles;) {
            int tile = tiles_take(&tiles);
            if (best == NOBODY || rank_of(tile) > rank_of(best)) best = tile;
        }
    return best == NOBODY ? 0 : TILE(best);
}

int round_opener(const struct round *round) {
    int seat = round->seats - 1;
    while (seat && !(round->hands[seat] & best_tile(round))) seat--;
    return seat;
}

/* A turn. */

tile_set round_fitting(const struct round *round, enum snake_end end) {
    if (round->opened) return end == END_NONE ? 0 : tiles_of_suit[round->ends[end]];
    if (end != END_NONE) return 0;
    return round->opens_freely ? ALL_TILES : best_tile(round);
}

tile_set round_playable(const struct round *round, int seat) {
    return round->hands[seat] & (round_fitting(round, END_HEAD) | round_fitting(round, END_TAIL) |
                                 round_fitting(round, END_NONE));
}

void round_actions(const struct round *round, struct actions *actions) {
    int count = 0;
    for (tile_set playable = round_playable(round, round->turn); playable;) {
        int tile = tiles_take(&playable);
        for (int end = END_HEAD; end <= END_NONE; end++)
            if (round_fitting(round, end) & TILE(tile))
                actions->list[count++] = (struct action){DOMINOES_PLAY, tile, .place = end};
    }
    if (!count)
        actions->list[count++] =
            (struct action){.type = round->stock ? DOMINOES_DRAW : DOMINOES_PASS};
    actions->count = count;
}

static void play(struct round *round, int tile, enum snake_end end) {
    round->hands[round->turn] &= ~TILE(tile);
    if (end == END_NONE) {
        round->opened = true;
        round->ends[END_HEAD] = tile_halves[tile].high;
        round->ends[END_TAIL] = tile_halves[tile].low;
    } else {
        round->ends[end] = tile_pips(tile) - round->ends[end];
    }
}

void round_apply(struct round *round, struct action action) {
    if (action.type == DOMINOES_DRAW) {
        round->stock &= ~TILE(action.subject);
        round->hands[round->turn] |= TILE(action.subject);
        return; /* the turn goes on */
    }
    if (action.type == DOMINOES_PLAY) play(round, action.subject, action.place);
    round->passes = action.type == DOMINOES_PASS ? round->passes + 1 : 0;
    round->turn = round->turn + 1 < round->seats ? round->turn + 1 : 0;
}

/* The end. */

static int seat_gone_out(const struct round *round) {
    for (int seat = 0; seat < round->seats; seat++)
        if (!round->hands[seat]) return seat;
    return NOBODY;
}

bool round_is_over(const struct round *round) {
    return round->passes == round->seats || seat_gone_out(round) != NOBODY;
}

seat_set round_leaders(const struct round *round, const int values[]) {
    int best = 0, tied = 0;
    for (int side = 1; side < round_sides(round); side++) {
        if (values[side] > values[best])
            best = side, tied = 0;
        else if (values[side] == values[best])
            tied++;
    }
    return tied ? 0 : round_side_of(round, best);
}

static int points_for(const struct round *round, int own_pips, int all_pips) {
    int others = all_pips - own_pips;
    switch (round->variant) {
    case VARIANT_OPEN: return all_pips;
    case VARIANT_PARTNERS: return round->scoring == SCORING_ALL ? all_pips : others;
    default: return others - own_pips;
    }
}

struct round_result round_result(const struct round *round) {
    int lightness[SEATS_MAX] = {0}, all_pips = 0, sides = round_sides(round);
    for (int seat = 0; seat < round->seats; seat++) {
        int pips = tiles_pips(round->hands[seat]);
        lightness[seat % sides] -= pips;
        all_pips += pips;
    }
    int out = seat_gone_out(round);
    seat_set winners = out == NOBODY ? round_leaders(round, lightness) : round_side_of(round, out);
    int points = winners ? points_for(round, -lightness[__builtin_ctz(winners)], all_pips) : 0;
    return (struct round_result){winners, points, out == NOBODY ? BY_BLOCK : BY_DOMINO};
}
