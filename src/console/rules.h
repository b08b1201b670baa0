/* How to play: the game, and then the rules that this table has chosen. */
#ifndef TAPETE_CONSOLE_RULES_H
#define TAPETE_CONSOLE_RULES_H

#include <jansson.h>

const char *rules_describe(const json_t *game); /* as lines */
const char *rules_clock(const json_t *game);    /* NULL if it has none */

#endif
