/* The server's names, in the person's language. */
#ifndef TAPETE_CONSOLE_WORDS_H
#define TAPETE_CONSOLE_WORDS_H

#include <jansson.h>

struct words {
    const char *name, *english, *spanish;
};

/* For a game, a level, a status, an option or one of its values. A new name stands for itself. */
struct words words_for(const char *name);
const char *words_label(const char *name);
const char *words_synonyms(const char *name); /* more words that may be typed for it */

/* What to ask about an option, or else its description in /rulesets. */
const char *words_question(const char *option, const json_t *description);

/* Why a request was refused, by the problem's `rule` or `code`, or else its English `detail`. A
 * rule may have other words in one form of a game; `form` is "" for none. */
const char *words_refusal(const json_t *problem, const char *form);
const char *words_for_code(const char *code);

#endif
