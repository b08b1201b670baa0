#include "console/ask.h"

#include "console/answer.h"
#include "console/console.h"
#include "console/rules.h"
#include "console/trail.h"
#include "console/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool ask_plays_forced_moves;

/* With no prompt if that is NULL. */
static const char *read_answer(const char *prompt) {
    static char *line;
    static size_t room;
    if (prompt) printf("%s%s> ", prompt, *prompt ? " " : "");
    fflush(stdout);
    if (getline(&line, &room, stdin) < 0) {
        putchar('\n');
        console_leave(EXIT_SUCCESS);
    }
    const char *answer = console_trim(line);
    if (!console_is_typed_at()) console_say(answer); /* as a terminal would have echoed it */
    if (answer_means(answer, "quit")) console_leave(EXIT_SUCCESS);
    return answer;
}

static void await_reader(void) {
    read_answer(phrase("console.prompt.page"));
}

static void show_rules(void) {
    if (words_game())
        console_page(rules_describe(words_game()), await_reader);
    else
        console_say(phrase("console.rules.which"));
}

static void switch_auto(void) {
    ask_plays_forced_moves = !ask_plays_forced_moves;
    console_say(phrase(ask_plays_forced_moves ? "console.auto.on" : "console.auto.off"));
}

/* Whether it was one of the words for any prompt. Away from a game, "rules" may be a name. */
static bool obey(const char *answer, const char *help) {
    bool has_game = words_game() || trail_is_open();
    if ((*answer && !answer[strspn(answer, "¿?")]) || answer_means(answer, "help"))
        console_list(help);
    else if (has_game && answer_means(answer, "rules"))
        show_rules();
    else if (has_game && answer_means(answer, "auto"))
        switch_auto();
    else
        return false;
    return true;
}

const char *ask_line(const char *prompt, const char *help) {
    for (;;) {
        const char *answer = read_answer(prompt);
        if (!obey(answer, help)) return answer;
    }
}

void ask_attend(void) {
    const char *answer = read_answer(NULL), *help = phrase("console.help.waiting");
    if (*answer && !obey(answer, help)) console_list(help);
}

int ask_question(struct question question) {
    const char *help = question.help;
    if (trail_is_open()) help = words_printf("%s\n%s", help, phrase("console.help.set-up"));
    for (;;) {
        const char *answer = ask_line(question.prompt, help);
        if (trail_is_open() && answer_means(answer, "back")) {
            if (trail_go_back()) return question.usual;
            console_say(phrase("console.first-question"));
            continue;
        }
        int chosen = *answer ? question.read(&question, answer) : question.usual;
        if (chosen < 0) continue;
        trail_note(chosen);
        return chosen;
    }
}

static int read_number(const struct question *question, const char *answer) {
    const int *range = question->choices;
    int number = -1;
    if (!answer_as_number(answer, range[0], range[1], &number)) console_list(question->help);
    return number;
}

int ask_number(const char *question, int min, int max, int usual) {
    if (trail_recall(&usual)) return usual;
    console_show(question);
    return ask_question((struct question){words_printf("%d-%d [%d]", min, max, usual),
                                          phrase("console.help.number", "min", DIGITS(min), "max",
                                                 DIGITS(max), "usual", DIGITS(usual)),
                                          usual, read_number, (int[]){min, max}});
}

bool ask_yes(const char *question) {
    const char *help = phrase("console.help.yes");
    console_say(question);
    for (;; console_list(help)) {
        const char *answer = ask_line(phrase("console.prompt.yes"), help);
        if (answer_means(answer, "yes")) return true;
        if (!*answer || answer_means(answer, "no")) return false;
    }
}
