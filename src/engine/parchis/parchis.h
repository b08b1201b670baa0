/* Parchís as a ruleset, and the parts of its own that it is put together from. */
#ifndef TAPETE_PARCHIS_H
#define TAPETE_PARCHIS_H

#include "engine/race/parts.h"

extern const struct ruleset parchis_ruleset;

/* expert.c */
const struct expert *parchis_expert(const struct race *game);

/* layout.c */
extern const struct layout parchis_layout;

/* options.c */
extern const struct game_option parchis_options[];
extern const struct preset parchis_presets[];

/* position.c */
bool parchis_check_room(const struct race *game, int seat, int step, struct error *error);
bool parchis_check_count(const struct race *game, struct error *error);

#endif
