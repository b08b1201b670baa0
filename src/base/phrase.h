/* The phrases of src/words/languages, and filling in their blanks. It needs no ICU, so the engine
 * may use it; whatever speaks to a person uses base/catalogue.h. */
#ifndef TAPETE_PHRASE_H
#define TAPETE_PHRASE_H

#include "base/text.h"

#define PHRASES_FALLBACK "en"

/* Each language's file, by its code. It lasts for ever, and any thread may read it. */
const json_t *phrase_files(void);

const char *phrase_of(const json_t *file, const char *key); /* from any section, or NULL */

/* A language's rule for plurals: whether the number is of a CLDR category, such as "one". */
struct plurals {
    bool (*has)(const void *rules, const char *category, int number);
    const void *rules;
};

/* `blanks` is names and values by turns, and then NULL. A value is never read as a phrase.
 * "{name}" stands for its value. "{name|8:an|one:a|some}" stands for the first form whose label is
 * that value or its category, or else for the last. Without `plurals`, no category matches. */
void phrase_fill(struct text *out, const char *phrase, const char *const blanks[],
                 const struct plurals *plurals);

#define BLANK(name, value) name, value /* to set a pair apart from the others */

/* A number as a blank's value, which lasts until the end of the block. */
#define DIGITS(number) phrase_digits((char[DIGITS_SIZE]){0}, number)
enum { DIGITS_SIZE = 12 };
const char *phrase_digits(char digits[DIGITS_SIZE], int number);

#endif
