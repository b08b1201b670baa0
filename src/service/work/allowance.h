/* What each client may create and store in a minute, by --create-rate. For any thread.
 *
 * A client may go past its limit, and the excess is then taken from the next minutes. It is known
 * by a hash of its address, which is never stored. */
#ifndef TAPETE_ALLOWANCE_H
#define TAPETE_ALLOWANCE_H

#include <stddef.h>
#include <stdint.h>

enum { CREATION_BYTES = 128 * 1024 }; /* each so many that are stored count as one creation */

extern int allowance_rate; /* creations a minute, or 0 for no limit; set before serving */

/* Each gives the seconds until the client may, or 0 if it may now. Only bytes stored count against
 * storing more, so that creating many small games does not hold up their CPUs. */
int allowance_wait_to_create(uint64_t client);
int allowance_wait_to_store(uint64_t client);

/* As the first of those, and if the client may, it is charged for a creation of this size. */
int allowance_create(uint64_t client, size_t bytes);

void allowance_charge(uint64_t client, size_t bytes); /* for anything else that is stored */

/* A game's or a contest's chores are charged to whoever set it up. If this node does not know who
 * that was, as after a restart, they are charged to its share, as if that were one more client. */
void allowance_note_payer(const char *id, uint64_t client);
uint64_t allowance_payer(const char *id, int share);

#endif
