/* How long the draw of one round takes for 256 entrants, at its worst over a whole contest. */
#include "service/contests/draw.h"

#include "base/clock.h"
#include "base/shuffler.h"

#include <stdio.h>
#include <stdlib.h>

static struct swiss swiss;
static int points[ENTRANTS_MAX];

static int by_points(const void *one, const void *other) {
    int first = *(const int *)one, second = *(const int *)other;
    return points[first] != points[second] ? points[second] - points[first] : first - second;
}

static void play(const struct draw *draw, struct shuffler *shuffler) {
    for (int board = 0; board < draw->count; board++) {
        int first = draw->boards[board][0], second = draw->boards[board][1];
        swiss.have_met[first][second] = swiss.have_met[second][first] = true;
        swiss.leads[first]++;
        swiss.leads[second]--;
        points[draw->boards[board][shuffler_below(shuffler, 2)]]++;
    }
    qsort(swiss.ranking, ENTRANTS_MAX, sizeof *swiss.ranking, by_points);
}

static double slowest_round(int rounds, bool is_swiss) {
    struct shuffler shuffler = {1};
    int64_t slowest = 0;
    swiss = (struct swiss){.entrants = ENTRANTS_MAX};
    for (int i = 0; i < ENTRANTS_MAX; i++) swiss.ranking[i] = i, points[i] = 0;
    for (int round = 0; round < rounds; round++) {
        struct draw draw;
        swiss.rounds_left = rounds - round;
        int64_t start = clock_steady_micros();
        if (!is_swiss)
            draw_round_robin(&draw, ENTRANTS_MAX, round);
        else if (!draw_swiss(&draw, &swiss))
            abort();
        int64_t took = clock_steady_micros() - start;
        if (took > slowest) slowest = took;
        play(&draw, &shuffler);
    }
    return (double)slowest / 1000;
}

int main(void) {
    printf("Slowest draw of a round robin: %.3f ms\n", slowest_round(255, false));
    for (const int *rounds = (const int[]){9, 128, 255, 0}; *rounds; rounds++)
        printf("Slowest draw of a Swiss of %d rounds: %.1f ms\n", *rounds,
               slowest_round(*rounds, true));
    return 0;
}
