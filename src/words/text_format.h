/* The text format: a snapshot, the steps that led to it, and what may follow. */
#ifndef TAPETE_WORDS_TEXT_FORMAT_H
#define TAPETE_WORDS_TEXT_FORMAT_H

#include "words/page.h"

/* The page has its output, language, size, options and snapshot, and the names and kinds of so many
 * seats. `steps` is an array of the "last" of each state that is to be told. */
void text_format_add(struct page page, const char *ruleset, int seats, const json_t *steps);

#endif
