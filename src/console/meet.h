/* Tables at which the server brings people together. Each waits for the others, and then plays. */
#ifndef TAPETE_MEET_H
#define TAPETE_MEET_H

void meet_strangers(const char *ruleset); /* asks for it if it is NULL */
void meet_again(const char *game);

#endif
