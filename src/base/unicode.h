/* Rewriting UTF-8 by ICU's tables, from any thread. Each takes a string from malloc, frees it, and
 * gives another, so that calls can be nested. */
#ifndef TAPETE_UNICODE_H
#define TAPETE_UNICODE_H

#include <stdint.h>

/* Puts what `map` gives for each character, or for NOT_UTF8; 0 drops it. */
char *unicode_map(char *string, int32_t (*map)(int32_t character));

/* Both leave no compatibility form, and every mark apart from its letter. */
char *unicode_decompose(char *string);
char *unicode_fold(char *string); /* and no case or ignorable character */

/* Equal for strings that Unicode TS 39 calls confusable, and not for showing. */
char *unicode_skeleton(char *string);

#endif
