#include "base/wilson.h"

#include <math.h>

struct interval wilson_interval(double wins, double games) {
    if (!games) return (struct interval){0, 1};
    const double z = 1.96, rate = wins / games, pull = z * z / games;
    double middle = rate + pull / 2;
    double spread = z * sqrt(rate * (1 - rate) / games + pull / (4 * games));
    return (struct interval){wins ? (middle - spread) / (1 + pull) : 0,
                             wins < games ? (middle + spread) / (1 + pull) : 1};
}
