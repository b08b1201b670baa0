/* Registering players, changing them, and showing them.
 *
 * Here and in the other files of this folder, a plan leaves its account as it will be, and does all
 * its reading first. Commit the change unless it is empty, and plan it afresh if it is overtaken.
 */
#ifndef TAPETE_PLAYERS_H
#define TAPETE_PLAYERS_H

#include "service/game/change.h"

/* Gives the token its player, unless it has that one already, and makes a token if need be. It adds
 * "token", and any new "recovery", to `secrets`. */
bool plan_registration(struct change *change, json_t *body, struct token *token, json_t *secrets,
                       struct error *error);

bool plan_renaming(struct change *change, json_t *body, struct account *account,
                   struct error *error);

/* The operator's "name" and "banned". */
bool plan_moderation(struct change *change, json_t *body, struct account *account,
                     struct error *error);

/* As that reader is shown the account's player. The first needs no read; the others are NULL on
 * failure. */
json_t *players_new_json(const struct account *account, const struct token *reader);
json_t *players_json(const struct account *account, const struct token *reader,
                     struct error *error);
json_t *players_page(const char *cursor, int limit, const struct token *reader,
                     struct error *error);

#endif
