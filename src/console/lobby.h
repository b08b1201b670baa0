/* The ways to a table: a new game, resuming, joining or replaying one, and meeting others. */
#ifndef TAPETE_LOBBY_H
#define TAPETE_LOBBY_H

/* Offers them all. */
void lobby_welcome(void);

/* Goes straight to one of them, such as "resume". Asks for what it needs if `what` is NULL. */
void lobby_enter(const char *verb, const char *what);

#endif
