/* The entrants that a new contest takes from the top of a finished one. */
#ifndef TAPETE_QUALIFIERS_H
#define TAPETE_QUALIFIERS_H

#include "service/contests/progress.h"

/* Start from zeros, and free the source even after a failure. */
struct qualifiers {
    struct progress source;
    const struct entry *entries[ENTRANTS_MAX]; /* best first */
    int count;
};

/* Finds none unless the new contest's terms have "from". */
bool qualifiers_read(struct qualifiers *qualifiers, const struct contest *contest,
                     const struct token *token, struct error *error);
void qualifiers_enter(struct change *change, struct contest *contest,
                      const struct qualifiers *qualifiers);

#endif
