#include "service/identity/secret.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>

enum { LETTERS = 52 };
static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.~";

void secret_fill(char *text, size_t size) {
    randombytes_buf(text, size);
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

bool secret_matches(const char *secret, const char *guess) {
    static const char blanks[] = " \t\r\n";
    size_t size = strlen(secret);
    guess += strspn(guess, blanks);
    return size && strlen(guess) >= size && sodium_memcmp(secret, guess, size) == 0 &&
           !guess[size + strspn(guess + size, blanks)];
}

void secret_fill_groups(char *text, int groups) {
    static const char digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    for (int i = 1; i <= groups * GROUP_SIZE; i++)
        text[i - 1] = (char)(i % GROUP_SIZE ? digits[randombytes_uniform(sizeof digits - 1)] : '-');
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
