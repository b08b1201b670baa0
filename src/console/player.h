/* The name by which others find this person. */
#ifndef TAPETE_CONSOLE_PLAYER_H
#define TAPETE_CONSOLE_PLAYER_H

/* Registers or renames the account, with this name or one that it asks for. */
void player_name(const char *name);

#endif
