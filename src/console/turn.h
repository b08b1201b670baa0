/* A person's turn. */
#ifndef TAPETE_TURN_H
#define TAPETE_TURN_H

#include <jansson.h>

/* What to show of the choices that the server lists. */
const char *turn_choices(const json_t *snapshot, const char *choices);

/* Asks until the person acts or resigns. The game has then moved on, though perhaps by another's
 * doing. `choices` has a line for each of the snapshot's actions. */
void turn_take(const char *game, const json_t *snapshot, const char *choices);

#endif
