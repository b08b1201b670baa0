/* How hard the dominoes solver works: on random full deals, and on the hardest positions that
 * hill-climbing finds among those that a client may set up. */
#include "engine/dominoes/cpu/solver.h"

#include "base/clock.h"
#include "base/shuffler.h"
#include "engine/dominoes/rules.h"

#include <stdio.h>

enum { DEALS = 200, CLIMBS = 2, TRIES = 100, TILES = 28 };

struct cost {
    long nodes;
    double milliseconds;
};

static struct cost solve(const struct round *round) {
    struct actions actions;
    double values[ACTIONS_MAX];
    round_actions(round, &actions);
    int64_t start = clock_steady_micros();
    long nodes = solver_rank(round, &actions, values);
    return (struct cost){nodes, (double)(clock_steady_micros() - start) / 1000};
}

static struct round deal(int number) {
    struct dominoes game = {.base = {.round = {.seats = 2, .sides = 2}, .set = 6, .hand_size = 14}};
    struct chance chance = chance_of_state("solver", number);
    dominoes_rules.begin(&game, &chance);
    return game.base.round;
}

static void measure_deals(void) {
    struct cost total = {0}, worst = {0};
    for (int i = 0; i < DEALS; i++) {
        struct round round = deal(i);
        struct cost cost = solve(&round);
        total.nodes += cost.nodes;
        total.milliseconds += cost.milliseconds;
        if (cost.nodes > worst.nodes) worst = cost;
    }
    printf("%d full deals: mean %ld nodes, %.1f ms; worst %ld nodes, %.1f ms\n", DEALS,
           total.nodes / DEALS, total.milliseconds / DEALS, worst.nodes, worst.milliseconds);
}

/* The first tile of the order is on the table, the next 14 are on turn, and the rest wait. */
static struct round arrange(const uint8_t order[]) {
    struct halves first = tile_halves[order[0]];
    struct round round = {.seats = 2, .sides = 2, .laid = 1, .ends = {first.high, first.low}};
    for (int i = 1; i < TILES; i++) round.hands[i > TILES / 2] |= TILE(order[i]);
    return round;
}

static void swap(uint8_t order[], uint32_t a, uint32_t b) {
    uint8_t tile = order[a];
    order[a] = order[b];
    order[b] = tile;
}

static void climb(struct shuffler *shuffler) {
    uint8_t order[TILES];
    for (int i = 0; i < TILES; i++) order[i] = i;
    for (uint32_t i = 1; i < TILES; i++) swap(order, i, shuffler_below(shuffler, i + 1));
    struct cost worst = {0};
    for (int i = 0; i < TRIES; i++) {
        uint32_t a = shuffler_below(shuffler, TILES / 2 + 1);
        uint32_t b = TILES - 1 - shuffler_below(shuffler, TILES / 2 - 1);
        swap(order, a, b);
        struct round round = arrange(order);
        struct cost cost = solve(&round);
        if (cost.nodes > worst.nodes)
            worst = cost;
        else
            swap(order, a, b);
    }
    printf("climbed to %ld nodes, %.0f ms; table, then hand on turn:", worst.nodes,
           worst.milliseconds);
    for (int i = 0; i <= TILES / 2; i++)
        printf(" %d-%d", tile_halves[order[i]].high, tile_halves[order[i]].low);
    puts("");
}

int main(void) {
    measure_deals();
    struct shuffler shuffler = {1};
    for (int i = 0; i < CLIMBS; i++) climb(&shuffler);
    return 0;
}
