/* The ways to a table: a new game, or resuming, joining or replaying one. */
#ifndef TAPETE_LOBBY_H
#define TAPETE_LOBBY_H

/* Offers them all. */
void lobby_welcome(void);

/* Goes straight to "resume", "join" or "replay". Asks for the game if `what` is NULL. */
void lobby_enter(const char *verb, const char *what);

#endif
