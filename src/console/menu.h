/* Numbered choices. A menu is a JSON array of items, each with an "id", a "label", and an array of
 * the "words" by which it is found. An item may be given a "note" to follow its label, and an
 * "about" to go below. One that is "unlisted" is chosen only by its whole name, and goes last. */
#ifndef TAPETE_MENU_H
#define TAPETE_MENU_H

#include <jansson.h>

/* Both give the new item, which the menu owns. The second takes its label from the catalogue, and
 * can be named in any language by that phrase or by "typed.KEY". */
json_t *menu_add_label(json_t *menu, const char *id, const char *label);
json_t *menu_add(json_t *menu, const char *id, const char *key);

/* Asks until an item is chosen, by its number or by words that only it has, and gives its index.
 * Takes the reference to the menu. */
int menu_choose(const char *question, json_t *menu, int usual);

/* The index that an answer names, or -1 if it names none or several. */
int menu_find(const json_t *menu, const char *answer);

#endif
