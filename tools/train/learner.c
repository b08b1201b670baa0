#include "learner.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

struct learner learner_make(int count, float weights[], float gradient[]) {
    return (struct learner){count, weights, gradient, memory_new(count * sizeof(float)),
                            memory_new(count * sizeof(float))};
}

void learner_free(struct learner *learner) {
    free(learner->momentum);
    free(learner->scale);
}

/* The tiny terms keep unused weights' averages from decaying into slow, subnormal numbers. */
void learner_step(const struct learner *learner, float rate) {
    float *restrict weights = learner->weights, *restrict gradient = learner->gradient;
    float *restrict momentum = learner->momentum, *restrict scale = learner->scale;
    for (int i = 0; i < learner->count; i++) {
        float slope = gradient[i];
        momentum[i] = 0.9F * momentum[i] + 0.1F * slope + 1e-20F;
        scale[i] = 0.999F * scale[i] + 0.001F * slope * slope + 1e-9F;
        weights[i] -= rate * momentum[i] / sqrtf(scale[i]);
        gradient[i] = 0;
    }
}

void learner_scatter(float weights[], int count, struct shuffler *shuffler) {
    for (int i = 0; i < count; i++)
        weights[i] = (float)shuffler_below(shuffler, 2001) / 10000 - 0.1F;
}
