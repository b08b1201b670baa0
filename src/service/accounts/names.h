/* Which name a player may have, and finding a player by it. */
#ifndef TAPETE_NAMES_H
#define TAPETE_NAMES_H

#include "service/game/change.h"

/* Reads "name" as a player's. */
bool names_read(json_t *body, char name[NAME_SIZE], struct error *error);

/* Gives the account's player that name, if it may have it, and stores the account. It makes the
 * plan's last read. The operator imposes a name, which does not count as a change. */
bool plan_name(struct change *change, struct account *account, const char *name, bool is_imposed,
               struct error *error);

/* By a name as a client typed it. Finding nobody is no failure. */
bool names_find_player(struct account *account, const char *name, struct error *error);

#endif
