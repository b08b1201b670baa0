/* Whether a stored snapshot is the one that a replay gives. */
#ifndef TAPETE_COMPARE_H
#define TAPETE_COMPARE_H

#include "engine/ruleset.h"

/* Values are compared, and not their order or spacing. The stored one may lack members that were
 * added after the first release, but no other. The error points at the first difference. */
bool snapshots_agree(const struct ruleset *ruleset, json_t *stored, json_t *replayed,
                     struct error *error);

#endif
