/* A person's own games, to choose from. */
#ifndef TAPETE_OWN_GAMES_H
#define TAPETE_OWN_GAMES_H

/* Offers the newest games of each status, and gives the chosen one's id. The second may be NULL. */
const char *own_games_choose(const char *status, const char *other_status);

#endif
