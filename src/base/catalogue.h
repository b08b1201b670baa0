/* All that Tapete says to people in one language: a file of src/words/languages. A phrase that it
 * lacks is taken from the English one. Catalogues last for ever, and any thread may use them. */
#ifndef TAPETE_CATALOGUE_H
#define TAPETE_CATALOGUE_H

#include "base/error.h"
#include "base/phrase.h"

struct catalogue {
    const char *code; /* "es" */
    json_t *phrases;  /* of every section, by key */
    struct plurals plurals;
    const void *lists[2]; /* ICU's, for "and" and for "or" */
};

const struct catalogue *catalogues(void); /* ended by a NULL code */
const char *const *catalogue_codes(void); /* in the same order, and then NULL */

/* The best for a value of Accept-Language or for a locale, such as "es_MX". It is the English one
 * if that is NULL, or asks for none that there is. */
const struct catalogue *catalogue_for(const char *wanted);

/* Adds an error's detail, which stays in English unless the catalogue has all of it. */
void catalogue_add_detail(struct text *out, const struct catalogue *catalogue,
                          const struct error *error);

/* Who is speaking. At a game's table it has the last two, and then a phrase "OPTION=VALUE:KEY", or
 * else "RULESET:KEY", takes the place of KEY. */
struct voice {
    const struct catalogue *catalogue;
    const char *ruleset;
    const json_t *options;
};

const char *voice_phrase(struct voice voice, const char *key); /* with its blanks; or NULL */

/* Fills in a phrase, or adds nothing and is false if there is none. */
bool voice_add(struct text *out, struct voice voice, const char *key, const char *const blanks[]);

enum joining { JOIN_AND, JOIN_OR };
void voice_add_list(struct text *out, struct voice voice, enum joining joining,
                    const char *const items[], int count);

#endif
