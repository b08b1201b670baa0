/* How long the schedule of one round takes for 256 entrants, at its worst over a whole contest. */
#include "service/contests/schedule.h"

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

static void play(const struct schedule *schedule, struct shuffler *shuffler) {
    for (int nth = 0; nth < schedule->count; nth++) {
        int first = schedule->meetings[nth][0], second = schedule->meetings[nth][1];
        swiss.have_met[first][second] = swiss.have_met[second][first] = true;
        swiss.leads[first]++;
        swiss.leads[second]--;
        points[schedule->meetings[nth][shuffler_below(shuffler, 2)]]++;
    }
    qsort(swiss.ranking, ENTRANTS_MAX, sizeof *swiss.ranking, by_points);
}

static double slowest_round(int rounds, bool is_swiss) {
    struct shuffler shuffler = {1};
    int64_t slowest = 0;
    swiss = (struct swiss){.entrants = ENTRANTS_MAX};
    for (int i = 0; i < ENTRANTS_MAX; i++) swiss.ranking[i] = i, points[i] = 0;
    for (int round = 0; round < rounds; round++) {
        struct schedule schedule;
        swiss.rounds_left = rounds - round;
        int64_t start = clock_steady_micros();
        if (!is_swiss)
            schedule_round_robin(&schedule, ENTRANTS_MAX, round);
        else if (!schedule_swiss(&schedule, &swiss))
            abort();
        int64_t took = clock_steady_micros() - start;
        if (took > slowest) slowest = took;
        play(&schedule, &shuffler);
    }
    return (double)slowest / 1000;
}

int main(void) {
    printf("Slowest schedule of a round robin: %.3f ms\n", slowest_round(255, false));
    for (const int *rounds = (const int[]){9, 128, 255, 0}; *rounds; rounds++)
        printf("Slowest schedule of a Swiss of %d rounds: %.1f ms\n", *rounds,
               slowest_round(*rounds, true));
    return 0;
}
