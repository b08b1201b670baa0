/* Pages of games, newest first. */
#ifndef TAPETE_LIST_H
#define TAPETE_LIST_H

#include "service/game/secret.h"

enum { PAGE_MAX = 100 };

/* Adds {"games","next"} to `out`. Here the ruleset and the status may always be NULL. */
bool list_games(struct listing listing, const struct token *token, struct text *out,
                struct error *error);

#endif
