/* Somebody's program, which is sent a line and answers with one. Only the arena's command line can
 * name one. Each belongs to one thread. */
#ifndef TAPETE_PROGRAM_H
#define TAPETE_PROGRAM_H

#include "base/error.h"

#include <signal.h>

struct program {
    _Atomic pid_t pid; /* 0 unless it is running; also the id of its process group */
    int input, output;
    char answer[256];
};

/* The first has the shell run the command. The second gives its answer without the blanks round
 * it, or NULL. An error's detail is the rest of a sentence that starts with the program's name. */
bool program_start(struct program *program, const char *command, struct error *error);
const char *program_ask(struct program *program, const char *line, int seconds,
                        struct error *error);

/* Ends their input, and waits so long for them to finish. Then each is killed, with all that it
 * started. False if one was still running. */
bool programs_stop(struct program programs[], int count, int seconds);

/* A signal's handler may call this. */
static inline void program_kill(const struct program *program) {
    pid_t pid = program->pid;
    if (pid) kill(-pid, SIGKILL);
}

#endif
