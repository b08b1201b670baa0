/* What a person does at a table, planned on a change whose game is loaded.
 *
 * Planning stores nothing. Commit the change unless it is empty, and plan it afresh if it is
 * overtaken. */
#ifndef TAPETE_ACTION_H
#define TAPETE_ACTION_H

#include "service/game/change.h"

/* The caller checks this before either of the others. */
bool plan_require_seat(const struct game *game, const struct token *token, struct error *error);

/* The quick turns of CPUs that follow the action are planned with it.
 * `seq` receives the state that the action makes or, if it is a repeat, made. */
bool plan_action(struct game_change *change, json_t *body, const struct token *token, int *seq,
                 struct error *error);
bool plan_resignation(struct game_change *change, json_t *body, const struct token *token,
                      struct error *error);

#endif
