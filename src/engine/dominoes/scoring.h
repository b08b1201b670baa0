/* Who wins a round of dominoes and what it is worth, as docs/dominoes.md gives it. */
#ifndef TAPETE_DOMINOES_SCORING_H
#define TAPETE_DOMINOES_SCORING_H

#include "engine/tiles/round.h"

enum blocked { BLOCKED_PAIR, BLOCKED_PLAYER, BLOCKED_CLOSER };
enum bonus_kind { BONUS_PASS, BONUS_CAPICUA, BONUS_KINDS };

/* Which pips the winners score: those of the losing hands, or these with or less their own. */
enum counted { COUNTED_LOSERS, COUNTED_ALL, COUNTED_DIFFERENCE };

/* As the options have it. */
struct scoring {
    uint8_t counted, blocked;
    uint8_t bonus[BONUS_KINDS]; /* the points of each */
};

/* How many of each kind each pair has earned in a round. */
struct bonuses {
    uint8_t earned[PAIRS][BONUS_KINDS];
};

/* These two are for a round that is over. Where a block is not decided by sides, the second gives
 * the two hands that do: the closer's and the next, or each pair's lightest, the lighter first. */
struct round_result scoring_result(struct scoring scoring, const struct round *round);
void scoring_compared(struct scoring scoring, const struct round *round, uint8_t seats[2]);

int scoring_lighter(const struct round *round, int seat, int other); /* in a tie, `seat` */

static inline bool scoring_has_bonuses(struct scoring scoring) {
    return scoring.bonus[BONUS_PASS] || scoring.bonus[BONUS_CAPICUA];
}

static inline int scoring_capicuas(struct bonuses bonuses) {
    return bonuses.earned[0][BONUS_CAPICUA] + bonuses.earned[1][BONUS_CAPICUA];
}

/* The points of that kind that the seat on turn earns by an action that is yet to be applied. */
int scoring_bonus(struct scoring scoring, const struct round *round, struct action action,
                  enum bonus_kind kind);
int scoring_bonus_total(struct scoring scoring, struct bonuses bonuses, int seat);

#endif
