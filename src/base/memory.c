#include "base/memory.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

char *memory_copy_string(const char *string) {
    return string ? memory_must_have(strdup(string)) : NULL;
}

static void *json_allocate(size_t size) {
    return memory_must_have(malloc(size));
}

void memory_set_up_json(void) {
    json_set_alloc_funcs(json_allocate, free);
    json_object_seed(0);
}
