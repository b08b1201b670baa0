#include "base/hash.h"

#include <sodium.h>
#include <string.h>

uint64_t hash_bytes(const void *bytes, size_t size) {
    static const uint8_t key[crypto_shorthash_KEYBYTES];
    uint64_t hash;
    crypto_shorthash((uint8_t *)&hash, bytes, size, key);
    return hash;
}

uint64_t hash_string(const char *string) {
    return hash_bytes(string, strlen(string));
}
