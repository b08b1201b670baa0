/* The name by which others find this person. */
#ifndef TAPETE_CONSOLE_PLAYER_H
#define TAPETE_CONSOLE_PLAYER_H

/* Gives the token this name, or one that it asks for, unless it has one. Then says who it is. */
void player_name(const char *name);

#endif
