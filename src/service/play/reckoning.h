/* How much of each side's result is skill, and how much luck. Skill is what choices moved, whoever
 * made them for a seat, and resigning is one. Luck is the rest. */
#ifndef TAPETE_RECKONING_H
#define TAPETE_RECKONING_H

#include "engine/critique.h"
#include "service/game/game.h"

/* It starts as zeros. Each seat has its side's figures. */
struct reckoning {
    bool has_begun;
    int rounds, total;       /* of the rounds finished and of all the scores, in the state before */
    struct worth start, now; /* chances of winning, or nothing and the lead in points */
    struct worth skill;
    struct worth at_stake; /* skill in a round that has yet to be scored */
};

/* Each follows a game to the state that is the latest of `past`: first the choice that led there,
 * if there was one, and then the state itself. */
void reckon_choice(struct reckoning *reckoning, const struct game *past,
                   const struct appraisal *appraisal, const struct critique *critique);
void reckon_state(struct reckoning *reckoning, const struct game *past,
                  const struct appraisal *appraisal, bool by_resigning);

/* For a game that is still being played: counts the round on the table at what it should bring. */
void reckon_open_round(struct reckoning *reckoning, const struct game *past);

double reckoning_luck(const struct reckoning *reckoning, int seat);

#endif
