#include "base/resource.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Room for the deepest JSON that jansson will parse, several times over. */
enum { STACK_BYTES = 2 * 1024 * 1024 };

/* Without exit handlers, which would shut down libraries that running threads still use. */
_Noreturn static void give_up(const char *what, int cause, const char *limits) {
    fprintf(stderr, "%s: Cannot %s: %s. Raise the limit on %s, or lower --threads.\n",
            program_invocation_short_name, what, strerror(cause), limits);
    _exit(EXIT_FAILURE);
}

pthread_t resource_start_thread(void *(*run)(void *), void *context) {
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int cause = pthread_create(&thread, &attributes, run, context);
    pthread_attr_destroy(&attributes);
    if (cause) give_up("start a thread", cause, "processes or on memory");
    return thread;
}

int resource_must_open(int descriptor) {
    if (descriptor < 0) give_up("open a descriptor", errno, "open files");
    return descriptor;
}
