/* Setting a table: creating a game, and taking a seat at one.
 *
 * Planning stores nothing. Commit the change unless it is empty, and plan it afresh if it is
 * overtaken. */
#ifndef TAPETE_TABLES_H
#define TAPETE_TABLES_H

#include "service/game/change.h"

/* create.c. The token is made if the request brought none. A fork replaces the change's game. */
bool plan_game(struct change *change, json_t *body, struct token *token, struct error *error);
bool plan_fork(struct change *change, json_t *body, struct token *token, struct error *error);

/* seats.c */
bool plan_join(struct change *change, json_t *body, struct token *token, int *seat,
               struct error *error);

#endif
