/* A person's own games, to choose from. */
#ifndef TAPETE_SHELF_H
#define TAPETE_SHELF_H

/* Offers the newest games of each status, and gives the chosen one's id, which the caller frees.
 * `other_status` may be NULL. */
char *shelf_choose(const char *status, const char *other_status);

#endif
