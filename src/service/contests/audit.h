/* Checking that every contest's standings are what its results give. Safe beside a live server. */
#ifndef TAPETE_AUDIT_H
#define TAPETE_AUDIT_H

#include "base/error.h"

bool contests_verify(struct error *error);

#endif
