#include "engine/tiles/guess.h"

#include <string.h>

enum { GRAIN = 1 << 24 };

static seat_set holders_of(const struct tournament *game, const tile_set ruled_out[], int tile) {
    seat_set holders = 0;
    for (int seat = 0; seat < game->round.seats; seat++)
        if (!((clues_lacked(&game->clues, seat) | ruled_out[seat]) & TILE(tile)))
            holders |= SEAT(seat);
    return holders & ~SEAT(game->round.turn);
}

static bool can_take(const struct guesser *guesser, int i, int needs, int seat) {
    return guesser->holders[i] & SEAT(seat) &&
           needs % guesser->digits[seat + 1] >= guesser->digits[seat];
}

/* Each tile goes to a hand that can have it, or to none. */
static void count_ways(struct guesser *guesser) {
    memset(guesser->ways[0], 0, sizeof guesser->ways[0]);
    guesser->ways[0][0] = 1;
    for (int i = 0; i < guesser->unseen_count; i++)
        for (int needs = 0; needs <= guesser->needs; needs++) {
            float ways = guesser->ways[i][needs];
            for (int seat = 0; seat < guesser->game->round.seats; seat++)
                if (can_take(guesser, i, needs, seat))
                    ways += guesser->ways[i][needs - guesser->digits[seat]];
            guesser->ways[i + 1][needs] = ways;
        }
}

bool guesser_prepare(struct guesser *guesser, const struct tournament *game,
                     const tile_set ruled_out[SEATS_MAX]) {
    const struct round *round = &game->round;
    guesser->game = game;
    guesser->unseen_count = 0;
    for (tile_set unseen = tournament_unseen(game); unseen; guesser->unseen_count++) {
        int tile = tiles_take(&unseen);
        guesser->unseen[guesser->unseen_count] = tile;
        guesser->holders[guesser->unseen_count] = holders_of(game, ruled_out, tile);
    }
    guesser->digits[0] = 1;
    for (int seat = 0; seat < round->seats; seat++)
        guesser->digits[seat + 1] =
            guesser->digits[seat] * (seat == round->turn ? 1 : tiles_count(round->hands[seat]) + 1);
    guesser->needs = guesser->digits[round->seats] - 1;
    count_ways(guesser);
    return guesser->ways[guesser->unseen_count][guesser->needs] > 0;
}

/* Picks a hand for a tile, or nobody, in proportion to the deals that each choice leaves. */
static int pick_holder(const struct guesser *guesser, int i, int needs, struct shuffler *shuffler) {
    float pick = guesser->ways[i + 1][needs] * ((float)shuffler_below(shuffler, GRAIN) / GRAIN);
    int holder = NOBODY;
    pick -= guesser->ways[i][needs];
    for (int seat = 0; pick >= 0 && seat < guesser->game->round.seats; seat++) {
        float ways =
            can_take(guesser, i, needs, seat) ? guesser->ways[i][needs - guesser->digits[seat]] : 0;
        if (ways > 0) holder = seat;
        pick -= ways;
    }
    return holder;
}

struct round guesser_deal(const struct guesser *guesser, struct shuffler *shuffler) {
    struct round round = guesser->game->round;
    int stock_size = tiles_count(round.stock);
    for (int seat = 0; seat < round.seats; seat++)
        if (seat != round.turn) round.hands[seat] = 0;
    tile_set rest = 0;
    for (int i = guesser->unseen_count - 1, needs = guesser->needs; i >= 0; i--) {
        int holder = pick_holder(guesser, i, needs, shuffler);
        *(holder == NOBODY ? &rest : &round.hands[holder]) |= TILE(guesser->unseen[i]);
        if (holder != NOBODY) needs -= guesser->digits[holder];
    }
    while (stock_size && tiles_count(rest) > stock_size) /* the others are out of play */
        rest &= ~TILE(tiles_nth(rest, (int)shuffler_below(shuffler, tiles_count(rest))));
    round.stock = stock_size ? rest : 0;
    return round;
}

void guesses_sample(struct guess guesses[], int count, int samples) {
    double total = 0, reached = 0;
    for (int i = 0; i < count; i++) total += guesses[i].weight;
    for (int i = 0, sampled = 0; i < count; i++) {
        reached += guesses[i].weight;
        int so_far = (int)(samples * reached / total + 0.5);
        guesses[i].weight = so_far - sampled;
        sampled = so_far;
    }
}
