/* A person's turn. */
#ifndef TAPETE_TURN_H
#define TAPETE_TURN_H

#include <jansson.h>
#include <stdbool.h>

/* Shows the scene, and asks until the person acts or resigns. The game has then moved on, though
 * perhaps by another's doing. */
void turn_ask(const json_t *scene);

bool turn_is_forced(const json_t *scene);   /* and so may be taken unasked */
bool turn_take_forced(const json_t *scene); /* false if that was refused */

#endif
