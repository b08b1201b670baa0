/* Choosing what to play, among the games and presets of /rulesets. */
#ifndef TAPETE_CONSOLE_GAMES_H
#define TAPETE_CONSOLE_GAMES_H

#include <jansson.h>

/* Both are borrowed from the list of rulesets. */
struct form {
    const json_t *ruleset, *preset; /* the preset is NULL for a game as it comes */
};

/* A menu with the first games, then the items of `others`, which it takes, then the later games
 * and one more item for the presets, which may also be named outright. Scripts rely on the numbers
 * that those others have. */
json_t *games_menu(const json_t *rulesets, json_t *others);

/* The index among `others` of an item of that menu, or -1 if it is none of them. */
int games_other(const json_t *rulesets, int item, int other_count);

/* The form that any other item stands for, which may take a further question. */
struct form games_form(const json_t *rulesets, int item, int other_count);

#endif
