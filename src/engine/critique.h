/* What the expert makes of one step of a game: how good a choice was, or how lucky a roll. */
#ifndef TAPETE_CRITIQUE_H
#define TAPETE_CRITIQUE_H

#include "engine/cpu.h"

enum step_kind { STEP_FORCED, STEP_CHOICE, STEP_ROLL };

/* Its single numbers are for the seat that acted. All are in the unit of the appraisal. */
struct critique {
    enum step_kind kind;
    double value; /* after a choice or a roll */
    double loss;  /* of a choice: how much less it was worth than `best` */
    struct action best;
    struct worth as_taken, if_best; /* their difference is the choice's effect */
    double luck;                    /* of a roll: the value, less its mean over all rolls */
};

/* Whether the seat on turn has actions to value, and not a roll, a deal or a draw to make. */
bool critique_can_rank(const struct match *match);

/* The expert's values, which depend on the state alone. */
void critique_rank(const struct match *match, double values[ACTIONS_MAX]);

/* Where the expert's values are points: what each side can expect of the round on the table. */
struct worth critique_prospects(const struct match *match);

/* The action must have been on offer `before`. */
struct critique critique_step(const struct match *before, struct action action,
                              const struct state *after);

#endif
