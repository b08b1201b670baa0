/* Tables at which the server brings people together. Each waits for the others, and then plays. */
#ifndef TAPETE_MEET_H
#define TAPETE_MEET_H

#include <jansson.h>

void meet_strangers(const char *ruleset); /* asks for it if it is NULL */
void meet_again(const char *game);

void meet_tell_clock(const json_t *game); /* if it has one */

#endif
