/* Ludo as a ruleset, and the parts of its own that it is put together from. */
#ifndef TAPETE_LUDO_H
#define TAPETE_LUDO_H

#include "engine/race/parts.h"

extern const struct ruleset ludo_ruleset;

/* expert.c */
const struct expert *ludo_expert(const struct race *game);

/* layout.c */
extern const struct layout ludo_layout;

/* position.c */
bool ludo_check_room(const struct race *game, int seat, int step, struct error *error);
bool ludo_check_count(const struct race *game, struct error *error);

#endif
