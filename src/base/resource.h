/* Threads and descriptors that the program cannot do without. It asks for them as it starts, and if
 * one is refused it says so and exits with 1. */
#ifndef TAPETE_RESOURCE_H
#define TAPETE_RESOURCE_H

#include <pthread.h>

pthread_t resource_start_thread(void *(*run)(void *), void *context);

/* Takes the result of a call that opens a descriptor or sets errno, and gives it back. */
int resource_must_open(int descriptor);

#endif
