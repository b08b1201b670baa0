/* Stepping through a saved game. */
#ifndef TAPETE_REPLAY_H
#define TAPETE_REPLAY_H

/* Shows state `seq`, and then those that the person asks for, until they step past `last`. */
void replay_game(const char *game, int seq, int last);

/* The same for a record file, which the server takes in as a private game. */
void replay_record(const char *path);

#endif
