/* What the other seats' plays say about their hands: people seldom pass up points. */
#ifndef TAPETE_FIVES_DOUBTS_H
#define TAPETE_FIVES_DOUBTS_H

#include "engine/fives/rules.h"

struct doubts {
    int count;
    struct doubt {
        int seat;
        tile_set tiles; /* that would have scored more than one that it chose */
    } list[FIVES_TILES];
};

void doubts_recall(const struct fives *game, struct doubts *doubts);

/* How likely the other seats were to play as they did, if these are their hands now. Never 0. */
double doubts_weight(const struct doubts *doubts, const tile_set hands[SEATS_MAX]);

#endif
