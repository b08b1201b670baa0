/* Checking a stored game: it is played again from its setup and its seed, and every state must come
 * out with the values that were stored. Safe while a server adds to the game. */
#ifndef TAPETE_VERIFY_H
#define TAPETE_VERIFY_H

#include "base/error.h"

/* Adds the number of states that it found right. The error names the first difference. */
bool verify_game(const char *id, long *states, struct error *error);

#endif
