#include "cli/program.h"

#include "base/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define BLANKS " \t\r\n"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { NAP_MILLISECONDS = 2, PIPE_BYTES = 65536 };

/* It gets a process group of its own, so that whatever it starts can be ended with it. */
static int spawn(pid_t *pid, const char *command, int input, int output) {
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    int fault = posix_spawn(pid, "/bin/sh", &files, &attributes,
                            (char *[]){"sh", "-c", (char *)command, NULL}, environ);
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    return fault;
}

bool program_start(struct program *program, const char *command, struct error *error) {
    int input[2] = {-1, -1}, output[2] = {-1, -1};
    pid_t pid = 0;
    int fault = pipe2(input, O_CLOEXEC) || pipe2(output, O_CLOEXEC)
                    ? errno
                    : spawn(&pid, command, input[0], output[1]);
    close(input[0]);
    close(output[1]);
    if (fault) {
        close(input[1]);
        close(output[0]);
        return invalid(error, "could not be started: %s.", strerror(fault));
    }
    fcntl(input[1], F_SETFL, O_NONBLOCK);
    program->input = input[1];
    program->output = output[0];
    program->pid = pid;
    return true;
}

static int64_t after_seconds(int seconds) {
    return clock_steady_micros() + (int64_t)seconds * 1000000;
}

static bool has_output_by(const struct program *program, int64_t deadline) {
    int64_t left = (deadline - clock_steady_micros() + 999) / 1000;
    return poll(&(struct pollfd){program->output, POLLIN, 0}, 1, left > 0 ? (int)left : 0) > 0;
}

/* Its `si_pid` is 0 while the program runs. The process is not reaped, so its id cannot pass to
 * another before its group is killed. */
static siginfo_t exit_of(const struct program *program) {
    siginfo_t exit = {0};
    waitid(P_PID, program->pid, &exit, WEXITED | WNOHANG | WNOWAIT);
    return exit;
}

/* Drops what they print meanwhile, so that none waits on a full pipe. */
static bool await_exits(const struct program programs[], int count, int seconds) {
    for (int64_t deadline = after_seconds(seconds); clock_steady_micros() < deadline;) {
        char dropped[PIPE_BYTES];
        bool are_over = true, are_quiet = true;
        for (const struct program *it = programs; it < programs + count; it++) {
            if (!it->pid || exit_of(it).si_pid) continue;
            are_over = false;
            if (has_output_by(it, 0) && read(it->output, dropped, sizeof dropped) > 0)
                are_quiet = false;
        }
        if (are_over) return true;
        if (are_quiet) poll(NULL, 0, NAP_MILLISECONDS);
    }
    return false;
}

static bool explain_silence(const struct program *program, struct error *error) {
    await_exits(program, 1, 1);
    siginfo_t exit = exit_of(program);
    if (!exit.si_pid) return invalid(error, "closed its output without answering.");
    if (exit.si_code == CLD_EXITED)
        return invalid(error, "ended with status %d without answering.", exit.si_status);
    return invalid(error, "was killed without answering: %s.", strsignal(exit.si_status));
}

static bool read_line(struct program *program, int seconds, struct error *error) {
    int64_t deadline = after_seconds(seconds);
    size_t size = 0, room = sizeof program->answer - 1;
    while (!memchr(program->answer, '\n', size)) {
        if (size == room)
            return invalid(error, "wrote a line that is too long to be an action's id. Print other "
                                  "things to stderr.");
        if (!has_output_by(program, deadline))
            return invalid(error,
                           "did not answer within %d s. It must end each answer with a newline, "
                           "and flush it. For more time, use --turn-seconds.",
                           seconds);
        ssize_t count = read(program->output, program->answer + size, room - size);
        if (count <= 0) return explain_silence(program, error);
        size += count;
        program->answer[size] = '\0';
    }
    const char *end = memchr(program->answer, '\n', size);
    if (strlen(program->answer) < size)
        return invalid(error, "wrote a NUL byte. Answers are UTF-8.");
    return end + 1 == program->answer + size ||
           invalid(error,
                   "wrote more than one line, starting \"%.*s\". Print other things to stderr.",
                   (int)(end - program->answer), program->answer);
}

static const char *trim(char *line) {
    if (strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        line += strlen(BYTE_ORDER_MARK);
    line += strspn(line, BLANKS);
    for (char *end = line + strlen(line); end > line && strchr(BLANKS, end[-1]);) *--end = '\0';
    return line;
}

/* A line that came before the question could pass for its answer. */
static bool check_quiet(struct program *program, int seconds, struct error *error) {
    if (!has_output_by(program, 0)) return true;
    return read_line(program, seconds, error) &&
           invalid(error, "wrote \"%.40s\" unasked. Print other things to stderr.",
                   trim(program->answer));
}

/* A line fits in an empty pipe. If the program has ended, reading will tell how. */
static bool send_line(const struct program *program, const char *line, struct error *error) {
    ssize_t count = write(program->input, line, strlen(line));
    return count == (ssize_t)strlen(line) || (count < 0 && errno == EPIPE) ||
           invalid(error, "does not read its input.");
}

const char *program_ask(struct program *program, const char *line, int seconds,
                        struct error *error) {
    bool has_answered = check_quiet(program, seconds, error) && send_line(program, line, error) &&
                        read_line(program, seconds, error);
    return has_answered ? trim(program->answer) : NULL;
}

bool programs_stop(struct program programs[], int count, int seconds) {
    for (int i = 0; i < count; i++)
        if (programs[i].pid) close(programs[i].input);
    bool have_ended = await_exits(programs, count, seconds);
    for (struct program *it = programs; it < programs + count; it++) {
        pid_t pid = it->pid;
        if (!pid) continue;
        program_kill(it);
        it->pid = 0;
        waitpid(pid, NULL, 0);
        close(it->output);
    }
    return have_ended;
}
