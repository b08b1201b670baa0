/* A quick hash, for tables and ETags. It is the same in every process, and keeps no secret. */
#ifndef TAPETE_HASH_H
#define TAPETE_HASH_H

#include <stddef.h>
#include <stdint.h>

uint64_t hash_bytes(const void *bytes, size_t size);
uint64_t hash_string(const char *string);

#endif
