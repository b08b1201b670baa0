/* Ids, tokens, codes, invites and seeds: everything that must not be guessed. */
#ifndef TAPETE_SECRET_H
#define TAPETE_SECRET_H

#include "store/topic.h"

/* Fills the array with URL-safe characters. It starts with a letter, so it is never a flag. */
#define SECRET_FILL(array) secret_fill(array, sizeof(array))
void secret_fill(char *text, size_t size);

/* Here and below, the same seed gives the same secret, and an empty one gives a random one. */
void secret_fill_from(char *text, size_t size, const char *seed);

size_t secret_span(const char *text); /* of URL-safe characters, at its start */
bool secret_could_be_id(const char *text);

const char *secret_hash(const char *text, char hash[HASH_SIZE]); /* SHA-256, in hex */
const char *secret_hash_bytes(const char *bytes, size_t size, char hash[HASH_SIZE]);

/* HMAC-SHA-256, in hex: without the secret, it confirms no guess at the text. */
const char *secret_hash_with(const char *secret, const char *text, char hash[HASH_SIZE]);

/* Takes the same time however near the guess, and ignores blanks pasted around it. */
bool secret_matches(const char *secret, const char *guess);

/* Secrets for people to copy, such as 7KQ2-M9XD-4TRB: 20 bits in each group. The hash of one is
 * the same in either case, with any separators, and with a letter mistaken for 0 or 1. */
enum { GROUP_SIZE = 5 }; /* with the dash or the NUL after it */
void secret_fill_groups(char *text, int groups, const char *seed);
const char *secret_hash_typed(const char *typed, char hash[HASH_SIZE]);

#endif
