/* Where a game's chance comes from: its own seed and, after each restore from a backup, a new one,
 * since the game may have ended meanwhile and shown the old. */
#ifndef TAPETE_SEEDS_H
#define TAPETE_SEEDS_H

#include "service/game/game.h"

bool seeds_load(struct game *game, struct error *error); /* the new ones, if it has any */

const char *seeds_for_state(const struct game *game, int seq);

/* Whether hands that were still being played may have been shown before a restore. */
bool seeds_may_have_shown_hands(const struct game *game);

/* "commitment", "seed", "seeded_from" and "reseeds". */
json_t *seeds_json(const struct game *game);

#endif
