/* What the rulesets, their presets and their options are called, and what they mean. */
#ifndef TAPETE_TITLES_H
#define TAPETE_TITLES_H

#include "base/catalogue.h"

/* Adds each "title" and "description" to what ruleset_describe gave, and returns that. */
json_t *titles_add(json_t *ruleset, const struct catalogue *catalogue);

#endif
