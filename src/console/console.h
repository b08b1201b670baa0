/* The person at the terminal: what they read, and how they leave. */
#ifndef TAPETE_CONSOLE_H
#define TAPETE_CONSOLE_H

#include <stdbool.h>

/* Makes Ctrl-C leave as the end of input does. */
void console_set_up(void);

/* Nothing is printed but through this file, which turns control characters into question marks, and
 * wraps what is too wide. */
void console_say(const char *line);
void console_list(const char *lines);
void console_show(const char *lines); /* after a blank line; nothing if it is empty */
void console_quote(const char *line); /* indented and never wrapped, so that it can be copied */

/* At a terminal, a screenful at a time, and then what was on the screen before. */
void console_page(const char *lines, void (*await_reader)(void));

bool console_scrolls(void); /* whether what was printed goes out of sight, as at a terminal */
int console_height_of(const char *lines); /* once wrapped */
int console_height(void);                 /* the terminal's, or 24 if the output is not one */

/* What to print on leaving early: a remark, and a command to copy. NULL for neither. */
void console_set_farewell(const char *remark, const char *command);
_Noreturn void console_leave(int status);
_Noreturn void console_fail(int status, const char *why);

/* Waits a moment, in which Ctrl-C leaves as usual. */
void console_pause(void);

/* While interrupts are deferred, Ctrl-C is held back, so that the program can tidy up. */
void console_defer_interrupts(void);
bool console_is_interrupted(void);   /* waits a moment for one */
void console_allow_interrupts(void); /* leaves, if one was held back */

/* Cuts, in place, the outer blanks and the byte-order mark that an editor may have added. */
char *console_trim(char *line);

bool console_is_typed_at(void); /* rather than fed by a script */

/* Waits so long for a line to be typed. A script's lines are for questions, and never count. */
bool console_has_input(int milliseconds);

#endif
