/* The names that people give themselves, in UTF-8. */
#ifndef TAPETE_NAME_H
#define TAPETE_NAME_H

#include <stdbool.h>

bool name_has_controls(const char *name);

/* Leaves what is visible and safe to show, which may be nothing. It works in place, and never
 * normalises, so a real name in any script stays byte for byte. */
void name_clean(char *name);

/* What is left without case, blanks, invisible characters, compatibility forms and accents. The
 * caller frees it. */
char *name_key(const char *name);
bool names_share_key(const char *one, const char *other);

/* What a name looks like (Unicode TS 39), in three ways. Two players' names may
 * share none, comparing each shape only with its like. The caller frees them. */
enum { NAME_SHAPES = 3 };
void name_shapes(const char *name, char *shapes[NAME_SHAPES]);
const char *name_shapes_version(void); /* changes whenever the shapes could */
bool names_are_confusable(const char *one, const char *other);
bool names_look_alike(const char *one, const char *other); /* the same, but accents count */

/* How many characters a reader would count in a clean name: marks are part of their letters. */
int name_length(const char *name);

#endif
