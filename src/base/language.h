/* The languages that Tapete speaks to people. */
#ifndef TAPETE_LANGUAGE_H
#define TAPETE_LANGUAGE_H

enum language { ENGLISH, SPANISH };

/* "en" and "es", in that order, and then NULL. */
extern const char *const language_codes[];

/* One phrase, in both. It is a macro so that, as a printf format, the compiler checks each:
 * `printf(PHRASE(language, "Round %d\n", "Ronda %d\n"), round)`. */
#define PHRASE(language, english, spanish) ((language) == SPANISH ? (spanish) : (english))

#endif
