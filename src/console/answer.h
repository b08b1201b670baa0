/* What a person typed, read without regard to case, accents, blanks or punctuation. */
#ifndef TAPETE_ANSWER_H
#define TAPETE_ANSWER_H

#include <stdbool.h>

bool answer_is(const char *answer, const char *phrase);
bool answer_is_either(const char *answer, const char *english, const char *spanish);

/* Whether it has any words, and each is one of the phrase's. */
bool answer_is_within(const char *answer, const char *phrase);

/* Spelled as the API spells an action: "[5|6] en la cabeza" is "6-5-head". The caller frees it. */
char *answer_as_action(const char *answer);

#endif
