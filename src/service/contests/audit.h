/* Checking that every contest's standings are what its results give. Safe beside a live server. */
#ifndef TAPETE_AUDIT_H
#define TAPETE_AUDIT_H

#include "store/append.h"

/* With `mending`, a wrong tally is no fault, and the right one is added to it. The error names the
 * first contest with a fault, but the others are gone through too. */
bool contests_audit(struct append *mending, struct error *error);

#endif
