/* A ruleset's presets: from one's name to its options, and back. */
#ifndef TAPETE_PRESET_H
#define TAPETE_PRESET_H

#include "engine/match.h"

/* Names the choices when it fails. The caller adds the pointer. */
bool preset_find(const struct ruleset *ruleset, const char *name, const struct preset **preset,
                 struct error *error);

/* As match_set_up, with a request's "options" laid over those of its "preset", and any position
 * from its member of that name. */
bool preset_set_up(struct match *match, const struct ruleset *ruleset, int seats,
                   const json_t *request, const char *position, struct error *error);

/* The name of the preset that a game's options match, or NULL. Only those that some preset sets are
 * compared, so that a choice of colours leaves a game classic. */
const char *preset_matching(const struct ruleset *ruleset, const json_t *options);

#endif
