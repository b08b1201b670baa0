/* Sitting at a game while it is played. */
#ifndef TAPETE_LIVE_H
#define TAPETE_LIVE_H

#include <jansson.h>

/* Tells every step after state `told`, and asks on this person's turns, until the game ends. */
void live_play(json_t *game, int told);

/* Ends the program, saying that a challenge or a rematch was declined, or `otherwise`. */
_Noreturn void live_fail_as_gone(const char *id, const char *otherwise);

#endif
