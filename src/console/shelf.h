/* A person's own games, to choose from. */
#ifndef TAPETE_SHELF_H
#define TAPETE_SHELF_H

/* Offers the newest in either status, of which the second may be NULL, and gives the id of the one
 * chosen. The caller frees it. */
char *shelf_choose(const char *status, const char *other_status);

#endif
