#include "base/wilson.h"

#include <math.h>

struct interval wilson_interval(double wins, double games) {
    return wilson_interval_of(wins, wins, games);
}

struct interval wilson_interval_of(double sum, double squares, double count) {
    if (!count) return (struct interval){0, 1};
    const double z = 1.96, rate = sum / count, pull = z * z / count;
    double middle = rate + pull / 2, variance = fmax(0, squares / count - rate * rate);
    double spread = z * sqrt(variance / count + pull / (4 * count));
    return (struct interval){sum ? (middle - spread) / (1 + pull) : 0,
                             sum < count ? (middle + spread) / (1 + pull) : 1};
}
