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
    for (;;) {
        if (!chance->left) refill(chance);
        int byte = chance->bytes[sizeof chance->bytes - chance->left--];
        if (byte < 256 - 256 % n) return byte % n; /* the rest would favour low numbers */
    }
}
