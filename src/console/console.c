#include "console/console.h"

#include "base/columns.h"
#include "base/memory.h"

#include <ctype.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <unistd.h>

enum { LINE_SIZE = 4096, EXIT_SIGNALLED = 128 };
enum { USUAL_HEIGHT = 24, ITEM_INDENT = 5 };

static struct text screen;       /* the latest lines, as many as fit above a prompt */
static char farewell[LINE_SIZE]; /* ready beforehand, since a signal handler cannot format it */

static void write_farewell(void) {
    if (write(STDOUT_FILENO, farewell, strlen(farewell)) < 0) _exit(EXIT_FAILURE);
}

static void interrupt(int number) {
    write_farewell();
    _exit(EXIT_SIGNALLED + number);
}

void console_set_up(void) {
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

/* An item of a menu or of a list is indented where it wraps. */
static void add_line(struct text *shown, const char *start, size_t size) {
    char *line = memory_must_have(strndup(start, size));
    text_make_printable(line);
    columns_add_wrapped(shown, line, *line == ' ' ? ITEM_INDENT : *line == '-' ? 2 : 0);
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

static int count_lines(const struct text *text) {
    int count = 0;
    for (size_t i = 0; i < text->size; i++) count += text->data[i] == '\n';
    return count;
}

static void print(struct text shown) {
    if (shown.size) fputs(shown.data, stdout);
    text_add(&screen, shown.size ? shown.data : "");
    text_free(&shown);
    const char *top = screen.data;
    for (int over = count_lines(&screen) - console_height(); over >= 0; over--)
        top = strchr(top, '\n') + 1;
    screen.size = strlen(top);
    memmove(screen.data, top, screen.size + 1);
}

void console_say(const char *line) {
    struct text shown = {0};
    add_line(&shown, line, strlen(line));
    print(shown);
}

void console_list(const char *lines) {
    print(lay_out(lines));
}

void console_show(const char *lines) {
    if (*lines) console_list("\n");
    console_list(lines);
}

void console_quote(const char *line) {
    struct text shown = {0};
    text_printf(&shown, "  %s", line);
    text_make_printable(shown.data);
    text_add(&shown, "\n");
    print(shown);
}

void console_page(const char *lines, void (*await_reader)(void)) {
    if (!console_is_typed_at() || !console_scrolls()) {
        console_show(lines);
        return;
    }
    struct text shown = lay_out(lines);
    for (const char *line = shown.data; *line; await_reader()) {
        putchar('\n');
        for (int row = 0; *line && (!row || row < console_height() - 1); row++) {
            int size = (int)strcspn(line, "\n") + 1;
            printf("%.*s", size, line);
            line += size;
        }
    }
    printf("\n%s", screen.size ? screen.data : "");
    text_free(&shown);
}

bool console_scrolls(void) {
    return isatty(STDOUT_FILENO);
}

int console_height_of(const char *lines) {
    struct text shown = lay_out(lines);
    int height = count_lines(&shown);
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

void console_fail(int status, const char *why) {
    char *line = memory_must_have(strdup(why));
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

/* Only in the foreground: behind a shell, what is typed is for the shell. */
bool console_has_input(int milliseconds) {
    return tcgetpgrp(STDIN_FILENO) == getpgrp() &&
           poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, milliseconds) > 0;
}
