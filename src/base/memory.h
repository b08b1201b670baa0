/* Allocation that ends the process instead of failing. Every input is bounded and every
 * acknowledged move is on disk, so a restart is the best answer to running out of memory. */
#ifndef TAPETE_MEMORY_H
#define TAPETE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The struct that holds `pointer` as its `member`. */
#define OWNER_OF(pointer, type, member) ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

void *memory_must_have(void *block)
    __attribute__((returns_nonnull));                           /* for a library's allocations */
void *memory_new(size_t size) __attribute__((returns_nonnull)); /* zeroed */
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));

/* Makes room for one more item in an array of `count`, which must be NULL or come from this
 * function. */
void *memory_grow(void *array, int count, size_t item_size) __attribute__((returns_nonnull));

/* A zeroed block that is this thread's until it asks again, and is not to be freed. A large one is
 * much quicker to clear than to map afresh. */
void *memory_workspace(size_t size) __attribute__((returns_nonnull));

/* Tunes malloc, and gives jansson the same policy, so that building JSON cannot fail. Call it
 * before any thread. */
void memory_set_up(void);

#endif
