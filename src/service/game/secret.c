#include "service/game/secret.h"

#include <sodium.h>
#include <string.h>

enum { LETTERS = 52, NEW_TOKEN_SIZE = 44 };
static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.~";

void secret_fill(char *text, size_t size) {
    randombytes_buf(text, size);
    for (size_t i = 0; i < size - 1; i++) text[i] = alphabet[(uint8_t)text[i] % (i ? 64 : LETTERS)];
    text[size - 1] = '\0';
}

bool secret_could_be_id(const char *text) {
    return strspn(text, alphabet) == ID_SIZE - 1 && !text[ID_SIZE - 1];
}

static const char *sha256_of(const char *bytes, size_t size, char hash[HASH_SIZE]) {
    uint8_t digest[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(digest, (const uint8_t *)bytes, size);
    return sodium_bin2hex(hash, HASH_SIZE, digest, sizeof digest);
}

const char *secret_hash(const char *text, char hash[HASH_SIZE]) {
    return sha256_of(text, strlen(text), hash);
}

bool secret_matches(const char *secret, const char *guess) {
    static const char blanks[] = " \t\r\n";
    size_t size = strlen(secret);
    guess += strspn(guess, blanks);
    return size && strlen(guess) >= size && sodium_memcmp(secret, guess, size) == 0 &&
           !guess[size + strspn(guess + size, blanks)];
}

void token_read(struct token *token, const char *text, size_t size) {
    if (!size) return;
    sha256_of(text, size, token->hash);
    token->is_well_formed =
        size >= TOKEN_MIN && size <= TOKEN_MAX && strspn(text, alphabet) >= size;
    if (token->is_well_formed) text_copy(token->text, size + 1, text);
}

bool token_require(const struct token *token, struct error *error) {
    return *token->hash || fail(error, ERROR_TOKEN_REQUIRED,
                                "Send the token that you were given on creating or joining a "
                                "game, in the header \"Authorization: Bearer TOKEN\".");
}

bool token_identify(struct token *token, struct error *error) {
    return !token->is_well_formed ||
           player_find(&token->player, PLAYER_TOKEN_HASH, token->hash, error);
}

bool token_require_player(const struct token *token, struct error *error) {
    return *token->player.id ||
           fail(error, ERROR_PLAYER_REQUIRED,
                "Rated games and contests are for registered players. POST /players gives a token "
                "a name; then send it in the header \"Authorization: Bearer TOKEN\".");
}

bool token_provide(struct token *token, struct error *error) {
    if (!*token->hash) {
        char fresh[NEW_TOKEN_SIZE];
        SECRET_FILL(fresh);
        token_read(token, fresh, strlen(fresh));
    }
    return token->is_well_formed ||
           invalid(error,
                   "A bearer token of your own must be %d to %d URL-safe characters (letters, "
                   "digits and -_.~). Send none, and the server makes one.",
                   TOKEN_MIN, TOKEN_MAX);
}
