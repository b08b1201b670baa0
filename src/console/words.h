/* The catalogue, in the person's language and for the game at hand. Strings last for good. */
#ifndef TAPETE_CONSOLE_WORDS_H
#define TAPETE_CONSOLE_WORDS_H

#include "base/member.h"
#include "base/phrase.h"

void words_set_up(void); /* from the locale variables */
const char *words_language(void);

/* A game, or what has been chosen of one, whose `ruleset` and `options` may reword a phrase. The
 * setter takes the reference. NULL while there is none. */
void words_set_game(json_t *game);
const json_t *words_game(void);

/* A phrase, by its key and then the name and the text of each blank. A key that the catalogue
 * lacks, as for a newer server's game, gives its last part. */
#define phrase(...) words_phrase(NAMES(__VA_ARGS__))
const char *words_phrase(const char *const key_and_blanks[]);
bool words_have(const char *key);
const char *words_either(const char *const items[], int count); /* "a, b or c" */

/* The keys that start like this, in the catalogue's order. The caller frees the array. */
json_t *words_keys(const char *start);

/* One copy is kept of each string, so that no caller frees any. This takes one from malloc. */
const char *words_keep(char *string);
const char *words_printf(const char *format, ...) __attribute__((format(printf, 1, 2)));
const char *words_of_value(const json_t *value); /* an option's, as keys spell it */

/* Adds to the array that phrase as each language has it, the person's first. */
void words_add_translations(json_t *phrases, const char *key);

const char *words_refusal(const json_t *problem); /* "" if it is not one */

#endif
