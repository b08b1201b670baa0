#include "service/ratings/skill.h"

#include <math.h>

static const double MU = 25, SIGMA = 25.0 / 3;
static const double BETA = 25.0 / 6;  /* how far one game's play strays from a side's skill */
static const double TAU = 25.0 / 300; /* how far skill may drift from game to game */
static const double KAPPA = 0.0001;   /* the least share of its variance that a rating keeps */

struct rating skill_of_newcomer(void) {
    return (struct rating){.mu = MU, .sigma = SIGMA};
}

int skill_points(struct rating rating) {
    return (int)floor(1500 + 40 * (rating.mu - MU) + 0.5);
}

struct table {
    const struct result *result;
    double means[SEATS_MAX], variances[SEATS_MAX]; /* of each side */
    double spread;
};

struct lesson {
    double surprise, information;
};

/* The model picks the best side, then the best of the rest, and so on. A side learns from each pick
 * that it was still in for, and sides that tie share their pick. */
static struct lesson lesson_for(const struct table *table, int side) {
    const int *ranks = table->result->ranks;
    struct lesson lesson = {0};
    for (int picked = 0; picked < table->result->sides; picked++) {
        if (ranks[picked] > ranks[side]) continue;
        double odds = 0, tied = 0;
        for (int rival = 0; rival < table->result->sides; rival++) {
            if (ranks[rival] >= ranks[picked])
                odds += exp((table->means[rival] - table->means[side]) / table->spread);
            tied += ranks[rival] == ranks[picked];
        }
        double chance = 1 / odds;
        lesson.surprise += ((picked == side) - chance) / tied;
        lesson.information += chance * (1 - chance) / tied;
    }
    return lesson;
}

static double variance_of(const struct rating *rating) {
    return rating->sigma * rating->sigma + TAU * TAU;
}

void skill_update(struct rating *const ratings[], const struct result *result) {
    struct table table = {.result = result};
    double total = result->sides * BETA * BETA;
    for (int seat = 0; seat < result->seats; seat++) {
        table.means[seat % result->sides] += ratings[seat]->mu;
        table.variances[seat % result->sides] += variance_of(ratings[seat]);
        total += variance_of(ratings[seat]);
    }
    table.spread = sqrt(total);
    for (int seat = 0; seat < result->seats; seat++) {
        int side = seat % result->sides;
        struct rating *rating = ratings[seat];
        struct lesson lesson = lesson_for(&table, side);
        double variance = variance_of(rating), damping = sqrt(table.variances[side] / total);
        rating->mu += variance / table.spread * lesson.surprise;
        rating->sigma =
            sqrt(variance * fmax(1 - variance / total * damping * lesson.information, KAPPA));
        rating->games++;
        rating->wins += result->ranks[side] == RANK_WON;
    }
}
