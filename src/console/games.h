/* Choosing what to play, among the games and presets of /rulesets. */
#ifndef TAPETE_CONSOLE_GAMES_H
#define TAPETE_CONSOLE_GAMES_H

#include <jansson.h>

/* Both are borrowed from the list of rulesets. */
struct form {
    const json_t *ruleset, *preset; /* the preset is NULL for a game as it comes */
};

/* A menu of the games, the presets, and the items of `others`, which it takes. Scripts rely on the
 * numbers of those items, so they stay after the first two games, and newer games follow them. A
 * preset is chosen through one more item, or by its name. */
json_t *games_menu(const json_t *rulesets, json_t *others);

/* The index among `others` of an item of that menu, or -1 if it is none of them. */
int games_other(const json_t *rulesets, int item, int other_count);

/* The form that any other item stands for, which may take a further question. */
struct form games_form(const json_t *rulesets, int item, int other_count);

#endif
