#include "console/console.h"

#include "base/member.h"
#include "base/text.h"

#include <ctype.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { LINE_SIZE = 4096, EXIT_SIGNALLED = 128 };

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

__attribute__((format(printf, 2, 0))) static void print_line(FILE *out, const char *format,
                                                             va_list arguments) {
    char line[LINE_SIZE];
    vsnprintf(line, sizeof line, format, arguments);
    text_make_printable(line);
    fprintf(out, "%s\n", line);
}

void console_say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(stdout, format, arguments);
    va_end(arguments);
}

void console_list(const char *lines) {
    while (*lines) {
        int size = (int)strcspn(lines, "\n");
        console_say("%.*s", size, lines);
        lines += size + (lines[size] == '\n');
    }
}

void console_show(const char *lines) {
    if (*lines) putchar('\n');
    console_list(lines);
}

void console_set_farewell(const char *line) {
    *farewell = '\0';
    if (line) snprintf(farewell, sizeof farewell, "\n%s\n", line);
}

void console_leave(int status) {
    fflush(stdout);
    write_farewell();
    _exit(status);
}

void console_fail(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("tapete-play: ", stderr);
    print_line(stderr, format, arguments);
    va_end(arguments);
    console_leave(status);
}

/* The next character in its plainest form, or NUL at the end. */
static int next_plain(const char **word) {
    static const char latin[] = "aaaaaaaceeeeiiiidnoooooxouuuuyty"; /* from U+00C0, and U+00E0 */
    const unsigned char *c = (const unsigned char *)*word;
    if (!*c) return '\0';
    if (c[0] == 0xC3 && c[1]) {
        *word += 2;
        return latin[c[1] % 32];
    }
    size_t gap = strspn(*word, " \t-");
    *word += gap ? gap : 1;
    return gap ? '-' : tolower(*c);
}

bool console_means(const char *answer, const char *word) {
    for (int c; (c = next_plain(&answer)) == next_plain(&word);)
        if (!c) return true;
    return false;
}

bool console_means_either(const char *answer, const char *english, const char *spanish) {
    return console_means(answer, english) || console_means(answer, spanish);
}

char *console_trim(char *line) {
    if (strncmp(line, "\xEF\xBB\xBF", 3) == 0) line += 3;
    while (isspace((unsigned char)*line)) line++;
    for (size_t size = strlen(line); size && isspace((unsigned char)line[size - 1]);)
        line[--size] = '\0';
    return line;
}

const char *console_ask(const char *prompt) {
    static char *line;
    static size_t room;
    printf("%s> ", prompt);
    fflush(stdout);
    if (getline(&line, &room, stdin) < 0) {
        putchar('\n');
        console_leave(EXIT_SUCCESS);
    }
    const char *answer = console_trim(line);
    if (!isatty(STDIN_FILENO)) console_say("%s", answer); /* as a terminal would have echoed it */
    if (console_means_either(answer, "quit", "salir")) console_leave(EXIT_SUCCESS);
    return answer;
}

void console_forget_typing(void) {
    tcflush(STDIN_FILENO, TCIFLUSH);
}

int console_ask_number(const char *question, int min, int max) {
    char prompt[48];
    snprintf(prompt, sizeof prompt, "%d-%d [%d] ", min, max, min);
    console_show(question);
    for (long long number = min;;) {
        const char *answer = console_ask(prompt);
        if (!*answer || text_to_number(answer, min, max, &number)) return (int)number;
        console_say(WORDS("Type a number from %d to %d.", "Escribe un número del %d al %d."), min,
                    max);
    }
}

bool console_confirm(const char *question) {
    console_say("%s", question);
    for (;;) {
        const char *answer = console_ask(WORDS("yes or no [no] ", "sí o no [no] "));
        if (console_means_either(answer, "yes", "si") || console_means_either(answer, "y", "s"))
            return true;
        if (!*answer || console_means(answer, "no") || console_means(answer, "n")) return false;
    }
}
