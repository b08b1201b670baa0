/* Numbered choices. A menu is a JSON array of objects with an "id" and perhaps a "label", so a
 * snapshot's actions are one. */
#ifndef TAPETE_MENU_H
#define TAPETE_MENU_H

#include <jansson.h>

void menu_add(json_t *menu, const char *id, const char *label);

/* A menu of the server's names for games, variants or levels, labelled with `menu_label`. */
json_t *menu_of_names(const json_t *names);
const char *menu_label(const char *name); /* in the person's language; the name if it is new */

/* The index of the item with that number, id or label, or -1. */
int menu_find(const json_t *menu, const char *answer);

/* Asks until an item is chosen, and gives its index. Takes the reference to the menu. */
int menu_choose(const char *question, json_t *menu, int usual);

#endif
