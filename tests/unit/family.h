/* What the random-play suite plays. Its checks read only JSON, so they share no code with the
 * rules. */
#ifndef TAPETE_TEST_FAMILY_H
#define TAPETE_TEST_FAMILY_H

#include "table.h"

/* Every combination of some options. A list of them ends with a NULL ruleset. */
struct family {
    const char *ruleset;
    int min_seats, max_seats;
    const char *values; /* of each option */
    /* Checks that nothing is lost or doubled, and gives who would win if the game ended here. */
    seat_set (*audit)(json_t *state, json_t *options);
};

extern const struct family race_families[], dominoes_families[], fives_families[];

#define FAMILIES                                                                                   \
    ((const struct family *const[]){race_families, dominoes_families, fives_families, NULL})

#endif
