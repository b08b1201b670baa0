/* What a person typed, read without regard to case, accents, blanks or punctuation. Every language
 * is understood, by the catalogue's `typed` phrases. */
#ifndef TAPETE_ANSWER_H
#define TAPETE_ANSWER_H

#include <stdbool.h>

bool answer_is(const char *answer, const char *phrase);

/* Whether it has any words, and each is one of the phrase's. */
bool answer_is_within(const char *answer, const char *phrase);

/* Whether it is that command, such as "quit" or "yes". */
bool answer_means(const char *answer, const char *command);

/* A number in that range, bare or with the mark that a list puts after it: "2", "2." or "2)". */
bool answer_as_number(const char *answer, int min, int max, int *number);

/* Spelled as the API spells an action: "[5|6] en la cabeza" is "6-5-head". The caller frees it. */
char *answer_as_action(const char *answer);
bool answer_is_end(const char *word); /* once it is so spelled */

#endif
