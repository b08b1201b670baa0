/* Reading the person's answers, and doing what may be typed at any prompt. */
#ifndef TAPETE_CONSOLE_ASK_H
#define TAPETE_CONSOLE_ASK_H

#include <stdbool.h>

extern bool ask_plays_forced_moves; /* --auto, which "auto" switches */

/* The next line, trimmed, good until the next call. Leaves on "quit" and at the end of input. It
 * asks again after "help", which lists `help`, and in set-up or a game after "rules" and "auto". */
const char *ask_line(const char *prompt, const char *help);

/* Deals with a line that was typed while nothing was being asked. */
void ask_attend(void);

/* A question of set-up, once it has been shown. `read` gives the number that an answer stands for,
 * or -1 to ask again. Enter gives `usual`, and "back" is for the trail. */
struct question {
    const char *prompt, *help;
    int usual;
    int (*read)(const struct question *question, const char *answer);
    const void *choices;
};
int ask_question(struct question question);

int ask_number(const char *question, int min, int max, int usual); /* none is negative */
bool ask_yes(const char *question);                                /* Enter gives no */

#endif
