/* The person at the terminal: what they read, what they type, and how they leave. */
#ifndef TAPETE_CONSOLE_H
#define TAPETE_CONSOLE_H

#include "base/language.h"

#include <stdbool.h>

extern enum language console_language;
#define WORDS(english, spanish) PHRASE(console_language, english, spanish)

/* Reads the locale variables, and makes Ctrl-C leave as the end of input does. */
void console_set_up(void);

/* Nothing is printed but through this file, which turns control characters into question marks. */
void console_say(const char *format, ...) __attribute__((format(printf, 1, 2))); /* one line */
void console_list(const char *lines);
void console_show(const char *lines); /* after a blank line; nothing if it is empty */

/* The line to print on leaving early, or NULL for none. */
void console_set_farewell(const char *line);
_Noreturn void console_leave(int status);
_Noreturn void console_fail(int status, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Cuts, in place, the outer blanks and the byte-order mark that an editor may have added. */
char *console_trim(char *line);

/* The next line, trimmed, good until the next call. Leaves on "quit" and at the end of input. */
const char *console_ask(const char *prompt);
void console_forget_typing(void); /* what was typed ahead at a terminal; a pipe keeps its lines */
int console_ask_number(const char *question, int min, int max); /* Enter gives `min` */
bool console_confirm(const char *question);                     /* Enter gives no */

/* Whether the answer is that word, forgiving case, accents, and blanks for hyphens. */
bool console_means(const char *answer, const char *word);
bool console_means_either(const char *answer, const char *english, const char *spanish);

#endif
