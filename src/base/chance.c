#include "base/chance.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

struct chance chance_of_state(const char *seed, int seq) {
    return (struct chance){.seed = seed, .prefix = "", .seq = seq};
}

struct chance chance_of_cpu(const char *seed, int seq) {
    return (struct chance){.seed = seed, .prefix = "cpu:", .seq = seq};
}

/* The finaliser of SplitMix64: each bit that goes in changes about half of those that come out. */
static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

struct chance chance_quick(uint64_t seed, uint64_t stream) {
    return (struct chance){
        .quick = {scramble(scramble(seed) + (stream + 1) * 0x9E3779B97F4A7C15U)}};
}

static void refill(struct chance *chance) {
    char message[40];
    int size =
        snprintf(message, sizeof message, "%s%d:%u", chance->prefix, chance->seq, chance->blocks++);
    crypto_auth_hmacsha256_state hmac;
    crypto_auth_hmacsha256_init(&hmac, (const uint8_t *)chance->seed, strlen(chance->seed));
    crypto_auth_hmacsha256_update(&hmac, (const uint8_t *)message, (size_t)size);
    crypto_auth_hmacsha256_final(&hmac, chance->bytes);
    chance->left = sizeof chance->bytes;
}

int chance_below(struct chance *chance, int n) {
    if (!chance->seed) return (int)shuffler_below(&chance->quick, n);
    for (;;) {
        if (!chance->left) refill(chance);
        int byte = chance->bytes[sizeof chance->bytes - chance->left--];
        if (byte < 256 - 256 % n) return byte % n; /* the rest would favour low numbers */
    }
}

uint64_t chance_seed(struct chance *chance) {
    uint64_t seed = 0;
    for (int i = 0; i < 8; i++) seed = seed << 8 | chance_below(chance, 256);
    return seed;
}
