#include "cli/commands.h"

#include <sched.h>

const char *command_database = "tapete.db";

int command_cores(void) {
    cpu_set_t cores;
    int count = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    return count < THREADS_MAX ? count : THREADS_MAX;
}
