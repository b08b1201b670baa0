/* Ids, tokens, invites and seeds: everything that must not be guessed. */
#ifndef TAPETE_SECRET_H
#define TAPETE_SECRET_H

#include "service/game/player.h"

enum { TOKEN_MIN = 32, TOKEN_MAX = 128 };

struct token {
    char text[TOKEN_MAX + 1];
    char hash[HASH_SIZE]; /* empty if the request brought no token */
    bool is_well_formed;
    struct player player; /* after token_identify */
};

/* Fills the array with URL-safe characters. It starts with a letter, so it is never a flag. */
#define SECRET_FILL(array) secret_fill(array, sizeof(array))
void secret_fill(char *text, size_t size);
bool secret_could_be_id(const char *text);

const char *secret_hash(const char *text, char hash[HASH_SIZE]); /* SHA-256, in hex */
/* Takes the same time however near the guess, and ignores blanks pasted around it. */
bool secret_matches(const char *secret, const char *guess);

void token_read(struct token *token, const char *text, size_t size);
bool token_require(const struct token *token, struct error *error);
bool token_identify(struct token *token, struct error *error); /* finds its player, if it has one */

bool token_require_player(const struct token *token, struct error *error); /* once identified */

/* For a request that gains seats: keeps the token it brought, or makes one. */
bool token_provide(struct token *token, struct error *error);

#endif
