/* Finding a value in JSON text without parsing it, which spares jansson's allocations. It is for a
 * few members of many rows that this program wrote: it follows only quotes and brackets, and checks
 * nothing else.
 *
 * A value is the address of its first character, in text that ends with a NUL. Each function gives
 * NULL if there is no such thing, or the text is cut short, or it was given NULL. */
#ifndef TAPETE_JSON_SKIM_H
#define TAPETE_JSON_SKIM_H

#include <stdbool.h>

const char *skim_end(const char *value); /* just after it */

/* The first item of an array, or the name of an object's first member; and what follows a value in
 * either. */
const char *skim_first(const char *container);
const char *skim_next(const char *value);

const char *skim_value_of(const char *name);
const char *skim_member(const char *object, const char *name);

/* Reads an array of whole numbers, and says how many; or 0 if it has anything else, or too many. */
int skim_numbers(const char *array, int numbers[], int max);

bool skim_is(const char *value, const char *word); /* that string, which needs no escapes */

#endif
