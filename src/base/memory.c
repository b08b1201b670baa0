#include "base/memory.h"

#include <jansson.h>
#include <malloc.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 8, LARGE_BYTES = 128 * 1024 };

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

/* JSON here is many small values that soon die together, so each thread hands them out in a row
 * from a scratch area, and starts again when the last is freed. AddressSanitizer must see each. */
#ifdef __SANITIZE_ADDRESS__
enum { SCRATCH_BYTES = ALIGNMENT };
#else
enum { SCRATCH_BYTES = 96 * 1024 };
#endif

static _Thread_local struct {
    _Alignas(ALIGNMENT) char bytes[SCRATCH_BYTES];
    size_t used, blocks;
} scratch;

static void *json_allocate(size_t size) {
    if (size >= SCRATCH_BYTES - scratch.used) return memory_must_have(malloc(size));
    void *block = scratch.bytes + scratch.used;
    scratch.used += (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    scratch.blocks++;
    return block;
}

static void json_free(void *block) {
    if ((uintptr_t)block - (uintptr_t)scratch.bytes >= SCRATCH_BYTES)
        free(block);
    else if (--scratch.blocks == 0)
        scratch.used = 0;
}

/* Left to itself, glibc soon stops mapping large blocks on their own and carves them from each
 * thread's heap, where the holes between them can outweigh the blocks. */
void memory_set_up(void) {
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES);
    json_set_alloc_funcs(json_allocate, json_free);
    json_object_seed(0);
}
