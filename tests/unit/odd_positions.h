/* Positions that no game would reach. Most are refused, so a caller tries until one is not. */
#ifndef TAPETE_TEST_ODD_POSITIONS_H
#define TAPETE_TEST_ODD_POSITIONS_H

#include "base/shuffler.h"

#include <jansson.h>

json_t *odd_position(struct shuffler *random, const char *ruleset, int seats,
                     const json_t *options);

/* Makes one small change, anywhere in any game's position. */
void odd_change(struct shuffler *random, json_t *position);

#endif
