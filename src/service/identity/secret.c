#include "service/identity/secret.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>

enum { LETTERS = 52 };
static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.~";

/* Each form has its own bytes, so that one secret tells nothing of another from the same seed. */
static void fill_bytes(char *bytes, size_t size, const char *seed, const char *form) {
    char hash[HASH_SIZE];
    uint8_t key[randombytes_SEEDBYTES];
    if (!*seed) {
        randombytes_buf(bytes, size);
        return;
    }
    sodium_hex2bin(key, sizeof key, secret_hash_with(seed, form, hash), HASH_SIZE - 1, NULL, NULL,
                   NULL);
    randombytes_buf_deterministic(bytes, size, key);
}

void secret_fill(char *text, size_t size) {
    secret_fill_from(text, size, "");
}

void secret_fill_from(char *text, size_t size, const char *seed) {
    fill_bytes(text, size, seed, "letters");
    for (size_t i = 0; i < size - 1; i++) text[i] = alphabet[(uint8_t)text[i] % (i ? 64 : LETTERS)];
    text[size - 1] = '\0';
}

size_t secret_span(const char *text) {
    return strspn(text, alphabet);
}

bool secret_could_be_id(const char *text) {
    return secret_span(text) == ID_SIZE - 1 && !text[ID_SIZE - 1];
}

const char *secret_hash_bytes(const char *bytes, size_t size, char hash[HASH_SIZE]) {
    uint8_t digest[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(digest, (const uint8_t *)bytes, size);
    return sodium_bin2hex(hash, HASH_SIZE, digest, sizeof digest);
}

const char *secret_hash(const char *text, char hash[HASH_SIZE]) {
    return secret_hash_bytes(text, strlen(text), hash);
}

const char *secret_hash_with(const char *secret, const char *text, char hash[HASH_SIZE]) {
    crypto_auth_hmacsha256_state state;
    uint8_t digest[crypto_auth_hmacsha256_BYTES];
    crypto_auth_hmacsha256_init(&state, (const uint8_t *)secret, strlen(secret));
    crypto_auth_hmacsha256_update(&state, (const uint8_t *)text, strlen(text));
    crypto_auth_hmacsha256_final(&state, digest);
    return sodium_bin2hex(hash, HASH_SIZE, digest, sizeof digest);
}

bool secret_matches(const char *secret, const char *guess) {
    static const char blanks[] = " \t\r\n";
    size_t size = strlen(secret);
    guess += strspn(guess, blanks);
    return size && strlen(guess) >= size && sodium_memcmp(secret, guess, size) == 0 &&
           !guess[size + strspn(guess + size, blanks)];
}

void secret_fill_groups(char *text, int groups, const char *seed) {
    static const char digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    fill_bytes(text, (size_t)groups * GROUP_SIZE, seed, "groups");
    for (int i = 0; i < groups * GROUP_SIZE; i++)
        text[i] =
            (char)((i + 1) % GROUP_SIZE ? digits[(uint8_t)text[i] % (sizeof digits - 1)] : '-');
    text[groups * GROUP_SIZE - 1] = '\0';
}

const char *secret_hash_typed(const char *typed, char hash[HASH_SIZE]) {
    struct text plain = {0};
    text_add(&plain, "");
    for (; *typed; typed++) {
        int c = toupper((unsigned char)*typed);
        if (isalnum(c)) text_printf(&plain, "%c", c == 'O' ? '0' : c == 'I' || c == 'L' ? '1' : c);
    }
    secret_hash(plain.data, hash);
    text_free(&plain);
    return hash;
}
