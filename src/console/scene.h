/* One state of a game, in the server's words, fitted to the screen. */
#ifndef TAPETE_SCENE_H
#define TAPETE_SCENE_H

#include <jansson.h>

/* State `seq`, with its `table` and the `steps` taken since state `since`. The caller releases it.
 */
json_t *scene_fetch(const char *game, int since, int seq);

void scene_tell_steps(const json_t *scene); /* and nothing else */

/* Shows it so that the table, the latest steps, the `prompt`, these lines of choices and a question
 * are on screen together. If there are choices, steps that do not fit go above the table. */
void scene_show(const json_t *scene, const char *choices);

#endif
