/* The tiles on the table as All Fives counts them: the spinner, and what each end adds. */
#ifndef TAPETE_FIVES_CROSS_H
#define TAPETE_FIVES_CROSS_H

#include "engine/tiles/round.h"

enum { FIVE = 5 };

/* In place of the spinner's pips. */
enum { SPINNER_AWAITED = SUITS_MAX, SPINNER_NEVER };

struct cross {
    uint8_t spinner;
    uint8_t bare;            /* the spinner still lies at end N if bit N is set */
    uint8_t terms[ENDS_MAX]; /* what each end counts once it is not a lone tile's */
};

/* What a tile counts at an end, with that half outwards. */
static inline int cross_term(int tile, int outer) {
    return tile_is_double(tile) ? 2 * outer : outer;
}

/* A count scores itself, or nothing. */
static inline int cross_points(int count) {
    return count % FIVE ? 0 : count;
}

int cross_count(const struct cross *cross, const struct round *round);

/* What the count would be after a play. */
static inline int cross_count_after(const struct cross *cross, const struct round *round,
                                    struct action play) {
    int count = tile_pips(play.subject);
    if (play.place == END_NONE) return count;
    count = cross_term(play.subject, count - round->ends[play.place]) - cross->terms[play.place];
    for (int end = 0; end < ENDS_MAX; end++) count += cross->terms[end];
    return count;
}

/* Follows a play that has been applied to the round, whose arms it may open. */
void cross_follow(struct cross *cross, struct round *round, struct action play);

#endif
