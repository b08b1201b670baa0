#include "base/memory.h"

#include <jansson.h>
#include <malloc.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGE_BYTES = 128 * 1024 };

void *memory_must_have(void *block) {
    if (block) return block;
    fputs("tapete: out of memory\n", stderr);
    abort();
}

void *memory_new(size_t size) {
    return memory_must_have(calloc(1, size));
}

void *memory_resize(void *block, size_t size) {
    return memory_must_have(realloc(block, size));
}

void *memory_grow(void *array, int count, size_t item_size) {
    bool is_full = !array || (count & (count - 1)) == 0; /* it doubles */
    return is_full ? memory_resize(array, (count ? 2 * (size_t)count : 1) * item_size) : array;
}

static pthread_key_t workspace;

static void make_workspace_key(void) {
    pthread_key_create(&workspace, free);
}

void *memory_workspace(size_t size) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    static _Thread_local size_t room;
    pthread_once(&once, make_workspace_key);
    if (size > room) {
        pthread_setspecific(workspace, memory_resize(pthread_getspecific(workspace), size));
        room = size;
    }
    return memset(pthread_getspecific(workspace), 0, size);
}

static void *allocate(size_t size) {
    return memory_must_have(malloc(size));
}

/* Left to itself, glibc soon stops mapping large blocks on their own and carves them from each
 * thread's heap, where the holes between them can outweigh the blocks. */
void memory_set_up(void) {
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES);
    json_set_alloc_funcs(allocate, free);
    json_object_seed(0);
}
