/* Wilson's 95% interval for a rate of wins, which stays sound near 0 and 1. */
#ifndef TAPETE_WILSON_H
#define TAPETE_WILSON_H

struct interval {
    double low, high;
};

struct interval wilson_interval(double wins, double games); /* from 0 to 1 if there are no games */

/* The same for results from 0 to 1, such as the share won of each set of games, given their sum and
 * the sum of their squares. The less that they vary, the narrower it is. */
struct interval wilson_interval_of(double sum, double squares, double count);

#endif
