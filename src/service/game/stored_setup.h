/* A game's setup as the store keeps it: a request to create that game, without its names, and what
 * the server decided.
 *
 * It is not judged again as a request is. What today's rules refuse in it freezes the game, and
 * only what cannot be understood at all fails the read. */
#ifndef TAPETE_STORED_SETUP_H
#define TAPETE_STORED_SETUP_H

#include "service/game/game.h"

void stored_setup_write(const struct game *game, struct text *text);
bool stored_setup_read(struct game *game, const char *text, bool has_begun, struct error *error);

#endif
