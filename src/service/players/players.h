/* Registering players, and showing them. */
#ifndef TAPETE_PLAYERS_H
#define TAPETE_PLAYERS_H

#include "service/game/change.h"

/* Gives an identified token its player, unless it has that one already, and makes a token if need
 * be. Commit the change unless it is empty, and plan it afresh if it is overtaken. */
bool plan_registration(struct change *change, json_t *body, struct token *token,
                       struct error *error);

/* Each takes text as a client typed it. Finding nobody is no failure. */
bool players_find_by_id(struct player *player, const char *id, struct error *error);
bool players_find_by_name(struct player *player, const char *name, struct error *error);

json_t *players_json(const struct player *player, json_t *ratings); /* which it takes */

bool players_verify(struct error *error);

#endif
