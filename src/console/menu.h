/* Numbered choices. A menu is a JSON array, whose items have an "id". */
#ifndef TAPETE_MENU_H
#define TAPETE_MENU_H

#include "console/words.h"

/* The name is the item's id. It is shown in the person's language, and may be typed in either. */
void menu_add(json_t *menu, struct words words);
/* An item that is not shown, and is chosen only by its whole name. Such items go last. */
void menu_add_unlisted(json_t *menu, struct words words);
void menu_note(json_t *menu, const char *note); /* shown after the latest item's label */
json_t *menu_of_names(const json_t *names);     /* that the server gave */

/* Asks until an item is chosen, by its number or by words that only it has, and gives its index.
 * Takes the reference to the menu. */
int menu_choose(const char *question, json_t *menu, int usual);

/* The index that an answer names, or -1 if it names none or several. */
int menu_find(const json_t *menu, const char *answer);

#endif
