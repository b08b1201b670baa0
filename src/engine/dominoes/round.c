#include "engine/dominoes/round.h"

/* The table. */

int round_sides(const struct round *round) {
    return round->variant == VARIANT_PARTNERS ? PAIRS : round->seats;
}

seat_set round_side_of(const struct round *round, int seat) {
    return seats_of_side(seat, round->seats, round_sides(round));
}

int round_seat_before(const struct round *round, int turns) {
    return (round->turn + round->seats - turns) % round->seats;
}

/* The opening. */

/* Doubles first, then pips, then the higher half. */
static int rank_of(int tile) {
    return 1000 * tile_is_double(tile) + 10 * tile_pips(tile) + tile_halves[tile].high;
}

tile_set round_better_openings(int tile) {
    tile_set better = 0;
    for (int other = 0; other < TILES_MAX; other++)
        if (rank_of(other) > rank_of(tile)) better |= TILE(other);
    return better;
}

static tile_set best_tile(tile_set tiles) {
    int best = NOBODY;
    while (tiles) {
        int tile = tiles_take(&tiles);
        if (best == NOBODY || rank_of(tile) > rank_of(best)) best = tile;
    }
    return best == NOBODY ? 0 : TILE(best);
}

int round_opener(const struct round *round) {
    tile_set held = 0;
    for (int seat = 0; seat < round->seats; seat++) held |= round->hands[seat];
    int seat = round->seats - 1;
    while (seat && !(round->hands[seat] & best_tile(held))) seat--;
    return seat;
}

/* A turn. */

/* The opener holds the best tile. Other hands are not checked, since a CPU only guesses them. */
tile_set round_fitting(const struct round *round, enum snake_end end) {
    if (round->laid) return end == END_NONE ? 0 : tiles_of_suit[round->ends[end]];
    if (end != END_NONE) return 0;
    return round->opens_freely ? ANY_TILE : best_tile(round->hands[round->turn]);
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
                actions->list[count++] = (struct action){TAPETE_PLAY, tile, .place = end};
    }
    if (!count)
        actions->list[count++] = (struct action){.type = round->stock ? TAPETE_DRAW : TAPETE_PASS};
    actions->count = count;
}

static void play(struct round *round, int tile, enum snake_end end) {
    round->hands[round->turn] &= ~TILE(tile);
    round->laid++;
    if (end == END_NONE) {
        round->ends[END_HEAD] = tile_halves[tile].high;
        round->ends[END_TAIL] = tile_halves[tile].low;
    } else {
        round->ends[end] = tile_pips(tile) - round->ends[end];
    }
}

void round_apply(struct round *round, struct action action) {
    if (action.type == TAPETE_DRAW) {
        round->stock &= ~TILE(action.subject);
        round->hands[round->turn] |= TILE(action.subject);
        return; /* the turn goes on */
    }
    if (action.type == TAPETE_PLAY) play(round, action.subject, action.place);
    round->passes = action.type == TAPETE_PASS ? round->passes + 1 : 0;
    round->turn = round->turn + 1 < round->seats ? round->turn + 1 : 0;
}

/* The end. */

int round_gone_out(const struct round *round) {
    for (int seat = 0; seat < round->seats; seat++)
        if (!round->hands[seat]) return seat;
    return NOBODY;
}

bool round_is_over(const struct round *round) {
    return round->passes == round->seats || round_gone_out(round) != NOBODY;
}
