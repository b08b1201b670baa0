/* Weights that learn by Adam, whatever network they are part of. */
#ifndef TAPETE_TRAIN_LEARNER_H
#define TAPETE_TRAIN_LEARNER_H

#include "base/shuffler.h"

struct learner {
    int count;
    float *weights, *gradient;
    float *momentum, *scale; /* running means of the gradient, and of its square */
};

/* For `count` weights, and as many slopes, which are the caller's. */
struct learner learner_make(int count, float weights[], float gradient[]);
void learner_free(struct learner *learner);

/* Moves each weight down its slope, and clears the slopes. */
void learner_step(const struct learner *learner, float rate);

/* Gives weights small random values to start from. */
void learner_scatter(float weights[], int count, struct shuffler *shuffler);

#endif
