/* A state as the API shows it and the store keeps it. It is serialised once, and that text then
 * serves the row, the reply and every stream. */
#ifndef TAPETE_SNAPSHOT_H
#define TAPETE_SNAPSHOT_H

#include "service/game/game.h"

/* Writes the game's snapshot from its other fields, and takes the reference to `last`. */
void snapshot_encode(struct game *game, json_t *last);
/* The reverse, for a game that has its setup. */
bool snapshot_decode(struct game *game, const char *text, struct error *error);
/* The same, but a finished game's `state` is left unread, as frozen: nobody plays on from it, and
 * parsing it would be most of the cost of listing or replaying an old game. */
bool snapshot_decode_latest(struct game *game, const char *text, struct error *error);

/* Add one member's value to `into`, without parsing. That is sound because a snapshot's members
 * are in a fixed order, and it holds no text that a client chose. */
void snapshot_cut_last(const char *snapshot, struct text *into);
void snapshot_cut_turn(const char *snapshot, struct text *into);
void snapshot_cut_actions(const char *snapshot, struct text *into);

#endif
