/* Checking that every contest's rounds are whole, and its results make sense. Safe beside a live
 * server. */
#ifndef TAPETE_AUDIT_H
#define TAPETE_AUDIT_H

#include "base/error.h"

bool contests_audit(struct error *error); /* which names the first with a fault */

#endif
