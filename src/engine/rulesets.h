/* The one list of the games that Tapete plays. */
#ifndef TAPETE_RULESETS_H
#define TAPETE_RULESETS_H

#include "engine/ruleset.h"

extern const struct ruleset *const rulesets[]; /* ended by NULL */

/* Names the choices when it fails. The caller adds the pointer. */
bool ruleset_find(const char *name, const struct ruleset **ruleset, struct error *error);

/* As /rulesets shows it, with the board of that form or, given NULL, of the default options. */
json_t *ruleset_describe(const struct ruleset *ruleset, const struct preset *form);

bool ruleset_check_pool(const char *name, struct error *error); /* that some ruleset has it */

#endif
