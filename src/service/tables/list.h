/* Pages of games, newest first. */
#ifndef TAPETE_LIST_H
#define TAPETE_LIST_H

#include "service/game/secret.h"

enum { PAGE_USUAL = 20, PAGE_MAX = 100 };

/* Adds {"games","next"} to `text`. Here the ruleset and the status may always be NULL. */
bool list_games(struct listing listing, const struct token *token, struct text *text,
                struct error *error);

#endif
