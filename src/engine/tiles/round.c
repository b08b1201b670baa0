#include "engine/tiles/round.h"

/* The table. */

seat_set round_side_of(const struct round *round, int seat) {
    return seats_of_side(seat, round->seats, round->sides);
}

int round_seat_before(const struct round *round, int turns) {
    return (round->turn + round->seats - turns) % round->seats;
}

struct round round_with_hands_turned(const struct round *round, int turns) {
    struct round turned = *round;
    for (int seat = 0; seat < round->seats; seat++)
        turned.hands[seat] = round->hands[(seat + turns) % round->seats];
    return turned;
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
tile_set round_fitting(const struct round *round, enum end end) {
    if (round->laid) return (int)end < round_open_ends(round) ? tiles_of_suit[round->ends[end]] : 0;
    if (end != END_NONE) return 0;
    return round->opens_freely ? ANY_TILE : best_tile(round->hands[round->turn]);
}

tile_set round_playable(const struct round *round, int seat) {
    tile_set fitting = round_fitting(round, END_NONE);
    for (int end = 0; end < round_open_ends(round); end++) fitting |= round_fitting(round, end);
    return round->hands[seat] & fitting;
}

void round_actions(const struct round *round, struct actions *actions) {
    int count = 0, first = round->laid ? END_HEAD : END_NONE;
    int last = round->laid ? round_open_ends(round) - 1 : END_NONE;
    for (tile_set playable = round_playable(round, round->turn); playable;) {
        int tile = tiles_take(&playable);
        for (int end = first; end <= last; end++)
            if (round_fitting(round, end) & TILE(tile))
                actions->list[count++] = (struct action){TAPETE_PLAY, tile, .place = end};
    }
    if (!count)
        actions->list[count++] = (struct action){.type = round->stock ? TAPETE_DRAW : TAPETE_PASS};
    actions->count = count;
}

static void play(struct round *round, int tile, enum end end) {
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
    round->turn = round_next_seat(round);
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

seat_set round_leaders(const struct round *round, const int values[]) {
    int best = 0, tied = 0;
    for (int side = 1; side < round->sides; side++) {
        if (values[side] > values[best])
            best = side, tied = 0;
        else if (values[side] == values[best])
            tied++;
    }
    return tied ? 0 : round_side_of(round, best);
}

seat_set round_lightest_side(const struct round *round, const int pips[]) {
    int lightness[SEATS_MAX] = {0};
    for (int seat = 0; seat < round->seats; seat++) lightness[seat % round->sides] -= pips[seat];
    return round_leaders(round, lightness);
}
