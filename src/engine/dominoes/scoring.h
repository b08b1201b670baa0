/* Who wins a round of dominoes and what it is worth, as docs/dominoes.md gives it. */
#ifndef TAPETE_DOMINOES_SCORING_H
#define TAPETE_DOMINOES_SCORING_H

#include "engine/dominoes/round.h"

enum round_ending { BY_DOMINO, BY_BLOCK };

struct round_result {
    uint8_t winners; /* a seat_set */
    uint8_t by;
    uint16_t points; /* without bonuses */
};

/* How many of each kind each pair has earned in a round. */
struct bonuses {
    uint8_t earned[PAIRS][BONUS_KINDS];
};

/* Which pips the winners score: those of the losing hands, or these with or less their own. */
enum counted { COUNTED_LOSERS, COUNTED_ALL, COUNTED_DIFFERENCE };

/* These three are for a round that is over. Where a block is not decided by sides, the last gives
 * the two hands that do: the closer's and the next, or each pair's lightest, the lighter first. */
struct round_result scoring_result(const struct round *round);
enum counted scoring_counted(const struct round *round);
void scoring_compared(const struct round *round, uint8_t seats[2]);

int scoring_lighter(const struct round *round, int seat, int other); /* in a tie, `seat` */

/* The side with the highest of these values, one for each seat, or nobody if it is shared. */
seat_set scoring_leaders(const struct round *round, const int values[]);

static inline bool scoring_has_bonuses(const struct round *round) {
    return round->scoring.bonus[BONUS_PASS] || round->scoring.bonus[BONUS_CAPICUA];
}

static inline int scoring_capicuas(struct bonuses bonuses) {
    return bonuses.earned[0][BONUS_CAPICUA] + bonuses.earned[1][BONUS_CAPICUA];
}

/* The points of that kind that the seat on turn earns by an action that is yet to be applied. */
int scoring_bonus(const struct round *round, struct action action, enum bonus_kind kind);
int scoring_bonus_total(const struct round *round, struct bonuses bonuses, int seat);

#endif
