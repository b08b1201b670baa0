/* What clients ask of games, checked and planned as changes. None of these stores anything: commit
 * the change unless it is empty, and plan it afresh if it is overtaken. */
#ifndef TAPETE_PLAN_H
#define TAPETE_PLAN_H

#include "service/change.h"

/* create.c. The token is made if the request brought none. A fork replaces the change's game. */
bool plan_game(struct change *change, json_t *body, struct token *token, struct error *error);
bool plan_fork(struct change *change, json_t *body, struct token *token, struct error *error);

/* play.c, for a change whose game is loaded. The caller first checks that the token holds a seat.
 * `seq` receives the state that the action makes or, if it is a repeat, made. */
bool plan_require_seat(const struct game *game, const struct token *token, struct error *error);
bool plan_action(struct change *change, json_t *body, const struct token *token, int *seq,
                 struct error *error);

/* seats.c. A join's body is NULL, with the error set, if it was not JSON. */
bool plan_join(struct change *change, json_t *body, struct token *token, int *seat,
               struct error *error);
bool plan_resignation(struct change *change, json_t *body, const struct token *token,
                      struct error *error);

#endif
