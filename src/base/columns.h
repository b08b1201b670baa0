/* UTF-8 as a terminal lays it out, where a character takes two columns, one or none. */
#ifndef TAPETE_COLUMNS_H
#define TAPETE_COLUMNS_H

#include "base/text.h"

enum { LINE_COLUMNS = 79 }; /* one short of a terminal's 80, where some would wrap */

int columns_of(const char *string);

/* Adds the string or, if that is too wide, as many whole characters as fit with "..." after. */
void columns_add_cut(struct text *text, const char *string, int columns);

/* Adds one line as lines of at most LINE_COLUMNS, broken between words where it has any. Those
 * after the first are indented. */
void columns_add_wrapped(struct text *text, const char *line, int indent);

#endif
