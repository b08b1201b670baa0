/* Choosing what to play, among the games and presets of /rulesets. */
#ifndef TAPETE_CONSOLE_GAMES_H
#define TAPETE_CONSOLE_GAMES_H

#include <jansson.h>

/* A menu of the games, an item that leads to the presets, and then the items of `others`, which it
 * takes. A preset's name is also an answer. */
json_t *games_menu(json_t *rulesets, json_t *others);

/* The form that an item of that menu stands for, which may take a further question: an object with
 * the `ruleset` and any `preset`, as /rulesets has them. It is borrowed from the menu. */
const json_t *games_form(const json_t *item);

#endif
