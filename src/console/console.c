#include "console/console.h"

#include "base/columns.h"
#include "base/member.h"
#include "base/memory.h"
#include "console/answer.h"

#include <ctype.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

enum { LINE_SIZE = 4096, HELP_SIZE = 120, EXIT_SIGNALLED = 128 };
enum { USUAL_HEIGHT = 24, ITEM_INDENT = 5 };

enum language console_language;

static char farewell[LINE_SIZE]; /* ready beforehand, since a signal handler cannot format it */

static void write_farewell(void) {
    if (write(STDOUT_FILENO, farewell, strlen(farewell)) < 0) _exit(EXIT_FAILURE);
}

static void interrupt(int number) {
    write_farewell();
    _exit(EXIT_SIGNALLED + number);
}

static enum language language_of_locale(void) {
    for (const char *const *name = NAMES("LC_ALL", "LC_MESSAGES", "LANG"); *name; name++) {
        const char *locale = getenv(*name);
        if (!locale || !*locale) continue;
        return strcspn(locale, "_-.@") == 2 && strncmp(locale, "es", 2) == 0 ? SPANISH : ENGLISH;
    }
    return ENGLISH;
}

void console_set_up(void) {
    console_language = language_of_locale();
    setvbuf(stdout, NULL, _IOLBF, 0);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt}, NULL);
}

static const struct timespec moment = {.tv_nsec = 250000000};

void console_pause(void) {
    sigset_t none;
    sigemptyset(&none);
    pselect(0, NULL, NULL, NULL, &moment, &none);
}

static sigset_t only_interrupt(void) {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGINT);
    return set;
}

void console_defer_interrupts(void) {
    const sigset_t set = only_interrupt();
    sigprocmask(SIG_BLOCK, &set, NULL);
}

/* sigtimedwait consumes the signal, so it is raised again. */
bool console_is_interrupted(void) {
    const sigset_t set = only_interrupt();
    return sigtimedwait(&set, NULL, &moment) == SIGINT && raise(SIGINT) == 0;
}

void console_allow_interrupts(void) {
    const sigset_t set = only_interrupt();
    sigprocmask(SIG_UNBLOCK, &set, NULL);
}

__attribute__((format(printf, 1, 0))) static char *format_line(const char *format,
                                                               va_list arguments) {
    char *line;
    return memory_must_have(vasprintf(&line, format, arguments) < 0 ? NULL : line);
}

/* A line that starts with a space is a menu item, and is indented where it wraps. */
static void add_line(struct text *shown, const char *start, size_t size) {
    char *line = memory_must_have(strndup(start, size));
    text_make_printable(line);
    columns_add_wrapped(shown, line, *line == ' ' ? ITEM_INDENT : 0);
    free(line);
}

static struct text lay_out(const char *lines) {
    struct text shown = {0};
    while (*lines) {
        size_t size = strcspn(lines, "\n");
        add_line(&shown, lines, size);
        lines += size + (lines[size] == '\n');
    }
    return shown;
}

static void print(struct text shown) {
    if (shown.size) fputs(shown.data, stdout);
    text_free(&shown);
}

void console_say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *line = format_line(format, arguments);
    va_end(arguments);
    struct text shown = {0};
    add_line(&shown, line, strlen(line));
    print(shown);
    free(line);
}

void console_list(const char *lines) {
    print(lay_out(lines));
}

void console_show(const char *lines) {
    if (*lines) putchar('\n');
    console_list(lines);
}

void console_quote(const char *line) {
    struct text shown = {0};
    text_printf(&shown, "  %s", line);
    text_make_printable(shown.data);
    text_add(&shown, "\n");
    print(shown);
}

bool console_scrolls(void) {
    return isatty(STDOUT_FILENO);
}

int console_height_of(const char *lines) {
    struct text shown = lay_out(lines);
    int height = 0;
    for (size_t i = 0; i < shown.size; i++) height += shown.data[i] == '\n';
    text_free(&shown);
    return height;
}

int console_height(void) {
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row ? size.ws_row : USUAL_HEIGHT;
}

void console_set_farewell(const char *remark, const char *command) {
    *farewell = '\0';
    if (!remark) return;
    bool fits = columns_of(remark) + 1 + columns_of(command) <= LINE_COLUMNS;
    snprintf(farewell, sizeof farewell, "\n%s%s%s\n", remark, fits ? " " : "\n  ", command);
}

void console_leave(int status) {
    fflush(stdout);
    write_farewell();
    _exit(status);
}

void console_fail(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *line = format_line(format, arguments);
    va_end(arguments);
    text_make_printable(line);
    fprintf(stderr, "tapete-play: %s\n", line);
    free(line);
    console_leave(status);
}

char *console_trim(char *line) {
    if (strncmp(line, "\xEF\xBB\xBF", 3) == 0) line += 3;
    while (isspace((unsigned char)*line)) line++;
    for (size_t size = strlen(line); size && isspace((unsigned char)line[size - 1]);)
        line[--size] = '\0';
    return line;
}

bool console_is_typed_at(void) {
    return isatty(STDIN_FILENO);
}

static const char *read_answer(const char *prompt) {
    static char *line;
    static size_t room;
    printf("%s> ", prompt);
    fflush(stdout);
    if (getline(&line, &room, stdin) < 0) {
        putchar('\n');
        console_leave(EXIT_SUCCESS);
    }
    const char *answer = console_trim(line);
    if (!console_is_typed_at()) console_say("%s", answer); /* as a terminal would have echoed it */
    return answer;
}

static bool asks_for_help(const char *answer) {
    return (*answer && !answer[strspn(answer, "¿?")]) || answer_is_within(answer, "help h ayuda");
}

const char *console_ask(const char *prompt, const char *help) {
    for (;; console_list(help)) {
        const char *answer = read_answer(prompt);
        if (answer_is_within(answer, "quit q exit salir")) console_leave(EXIT_SUCCESS);
        if (!asks_for_help(answer)) return answer;
    }
}

void console_forget_typing(void) {
    tcflush(STDIN_FILENO, TCIFLUSH);
}

int console_ask_number(const char *question, int min, int max, int usual) {
    char prompt[48], help[HELP_SIZE];
    snprintf(prompt, sizeof prompt, "%d-%d [%d] ", min, max, usual);
    snprintf(help, sizeof help,
             WORDS("Type a number from %d to %d, Enter for %d, or quit.",
                   "Escribe un número del %d al %d, Intro (%d) o salir."),
             min, max, usual);
    console_show(question);
    for (int number = usual;; console_list(help)) {
        const char *answer = console_ask(prompt, help);
        if (!*answer || answer_as_number(answer, min, max, &number)) return number;
    }
}

bool console_confirm(const char *question) {
    const char *help = WORDS("Type yes or no. Enter is no.", "Escribe sí o no. Intro es no.");
    console_say("%s", question);
    for (;; console_list(help)) {
        const char *answer = console_ask(WORDS("yes or no [no] ", "sí o no [no] "), help);
        if (answer_is_within(answer, "yes y si s")) return true;
        if (!*answer || answer_is_within(answer, "no n")) return false;
    }
}
